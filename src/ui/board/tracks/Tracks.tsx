import { memo } from 'react';
import { editionOf, REGIONS, trackCost, type Region, type TrackSpace } from '../../../engine';
import { REGION_NAMES } from '../../../words';
import { incomeShorthand } from '../../../words/table';
import { AmountView, Disk, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { memoByValue } from '../memoByValue';
import { Piece } from '../Piece';
import { useSurface, type PieceState, type Surface } from '../surface';
import styles from './tracks.module.css';

const MOST_FIGURES = 3;

interface AreaProps {
  piece: PieceState;
  region: Region;
  away: number;
  when: string;
}

const MissionArea = memoByValue(function MissionArea({ piece, region, away, when }: AreaProps) {
  return (
    <Piece piece={piece} className={styles.mission} style={{ backgroundColor: `var(--${region})` }}>
      <b>{REGION_NAMES[region]}</b>
      <span className={styles.away} data-empty={away === 0 || undefined}>
        <Icon name="mission" />
        {away > MOST_FIGURES && away}
        {Array.from({ length: away > MOST_FIGURES ? 1 : away }, (_, index) => (
          <Icon key={index} name="employees" />
        ))}
      </span>
      <Glyphs text={when} />
    </Piece>
  );
});

interface SpaceProps {
  piece: PieceState;
  space: TrackSpace;
  /** The study that entering it costs, while it lies ahead of you. */
  cost: number | undefined;
  yours: boolean;
  his: boolean;
}

const Space = memoByValue(function Space({
  piece,
  space: { level, income, bonus },
  cost,
  yours,
  his,
}: SpaceProps) {
  return (
    <Piece piece={piece} className={styles.space} data-level={level} data-yours={yours || undefined}>
      <span className={styles.cost}>{cost !== undefined && <Glyphs text={`${cost}{study}`} />}</span>
      <span className={styles.road}>
        {yours && <Disk holder="you" icon={level} />}
        {his && <Disk holder="andrew" />}
        {!yours && !his && <Icon name={level} />}
      </span>
      <AmountView amount={income} />
      {bonus && <AmountView amount={bonus} sign="+" className={styles.bonus} />}
    </Piece>
  );
});

interface RegionProps {
  area: AreaProps;
  spaces: SpaceProps[];
}

function regionProps({ table, pieceAt }: Surface, region: Region): RegionProps {
  const yours = table.you.transport[region];
  const costAt = (index: number, printed: number) =>
    index === yours + 1 ? trackCost(table, region) : printed;
  return {
    area: {
      piece: pieceAt(['mission', region]),
      region,
      away: table.you.missions[region],
      when: incomeShorthand(table, region),
    },
    spaces: editionOf(table).tracks[region].map((space, index) => ({
      piece: pieceAt(['track', region, index]),
      space,
      cost: index > yours ? costAt(index, space.cost) : undefined,
      yours: index === yours,
      his: index === table.andrew.transport[region],
    })),
  };
}

const RegionBoard = memoByValue(function RegionBoard({ area, spaces }: RegionProps) {
  return (
    <div role="group" aria-label={REGION_NAMES[area.region]} className={styles.region}>
      <MissionArea {...area} />
      {spaces.map((space, index) => (
        <Space key={index} {...space} />
      ))}
    </div>
  );
});

/** Each region's Mission area and transport track. */
export const Tracks = memo(function Tracks() {
  const surface = useSurface();
  return (
    <section aria-label="Regions" className={styles.frame}>
      <div className={styles.tracks}>
        {REGIONS.map((region) => (
          <RegionBoard key={region} {...regionProps(surface, region)} />
        ))}
      </div>
    </section>
  );
});
