import { Trans } from '@lingui/react/macro';
import { t } from '@lingui/core/macro';
import { memo, useMemo } from 'react';
import {
  editionOf,
  incomeChance,
  incomeOfOne,
  recordOf,
  REGIONS,
  trackCost,
  type Action,
  type Amount,
  type NextCall,
  type Region,
  type Table,
  type TrackSpace,
} from '../../../engine';
import { amountWords, REGION_NAMES, unbroken } from '../../../words';
import { incomeChanceTag } from '../../../words/table';
import { AmountView, Disk, Icon } from '../../kit';
import { CalledDisk } from '../andrew/CalledDisk';
import { calledFor, useNextCall, useRowInHand, type Called } from '../andrew/forecast';
import { Glyphs } from '../Glyphs';
import { memoByValue } from '../memoByValue';
import { Piece } from '../Piece';
import { useSurface, type PieceState, type Surface } from '../surface';
import styles from './tracks.module.css';

const MOST_FIGURES = 2;

interface AreaProps {
  piece: PieceState;
  region: Region;
  /** Absent on a table made from a score sheet, which knows nothing of Missions. */
  mission?: {
    away: number;
    /** When its income can come, and what one employee would bring back. */
    when: string;
    brings: Amount | null;
    /** Andrew's next choice brings it. */
    called: Called | undefined;
  };
}

/** More kinds of income than this take a third line in some languages. */
const MOST_IN_WORDS = 4;

/** In words, or where they have no room in figures. */
function Brings({ amount }: { amount: Amount }) {
  const income = unbroken(amountWords(amount));
  const long = Object.values(amount).filter(Boolean).length > MOST_IN_WORDS;
  return (
    <span className={styles.brings} data-long={long || undefined}>
      <span>
        <Trans comment="What bringing one employee back from a Mission pays.">
          One back: <b>{income}</b>
        </Trans>
      </span>
      <AmountView amount={amount} />
    </span>
  );
}

const MissionArea = memoByValue(function MissionArea({ piece, region, mission }: AreaProps) {
  return (
    <Piece piece={piece} className={styles.mission} style={{ backgroundColor: `var(--${region})` }}>
      <b>{REGION_NAMES[region]}</b>
      {mission && (
        <>
          <span className={styles.away} data-away data-empty={mission.away === 0 || undefined}>
            <Icon name="mission" />
            {mission.away > MOST_FIGURES && mission.away}
            {Array.from({ length: mission.away > MOST_FIGURES ? 1 : mission.away }, (_, index) => (
              <Icon key={index} name="employees" />
            ))}
          </span>
          <span className={styles.when}>
            {mission.called && <CalledDisk called={mission.called} />}
            {mission.when}
          </span>
          {mission.brings && <Brings amount={mission.brings} />}
        </>
      )}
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
      <span className={styles.income}>
        <AmountView amount={income} />
        {bonus && <AmountView amount={bonus} sign="+" className={styles.bonus} />}
      </span>
    </Piece>
  );
});

interface RegionProps {
  area: AreaProps;
  spaces: SpaceProps[];
}

function regionProps(
  { table, pieceAt }: Surface,
  region: Region,
  mission: AreaProps['mission'],
): RegionProps {
  const yours = table.you.transport[region];
  const costAt = (index: number, printed: number) =>
    index === yours + 1 ? trackCost(table, region) : printed;
  return {
    area: { piece: pieceAt(['mission', region]), region, mission },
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

function missionIn(
  table: Table,
  region: Region,
  next: NextCall | null,
  yours?: Action,
): AreaProps['mission'] {
  const chance = incomeChance(table, region, yours);
  return {
    away: table.you.missions[region],
    when: incomeChanceTag(chance),
    brings: chance && incomeOfOne(table, region),
    called: calledFor(next, ({ event }) => event.income === region),
  };
}

/** Each region's Mission area and transport track. */
export const Tracks = memo(function Tracks() {
  const surface = useSurface();
  const { table } = surface;
  const [next, yours] = [useNextCall(), useRowInHand()];
  const missions = useMemo(
    () => (table.source ? undefined : recordOf(REGIONS, (region) => missionIn(table, region, next, yours))),
    [table, next, yours],
  );
  return (
    <section aria-label={t`Regions`} className={styles.frame}>
      <div className={styles.tracks}>
        {REGIONS.map((region) => (
          <RegionBoard key={region} {...regionProps(surface, region, missions?.[region])} />
        ))}
      </div>
    </section>
  );
});
