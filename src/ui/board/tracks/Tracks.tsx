import { editionOf, nextIncome, REGIONS, trackCost, type Region } from '../../../engine';
import { REGION_NAMES } from '../../../words';
import { AmountView, Disk, Icon } from '../../kit';
import { Glyphs } from '../Glyphs';
import { Piece } from '../touch/Piece';
import { useSurface } from '../touch/surface';
import styles from './tracks.module.css';

const MOST_FIGURES = 3;

function MissionArea({ region }: { region: Region }) {
  const { table } = useSurface();
  const away = table.you.missions[region];
  const next = nextIncome(table, region);
  const when = next
    ? `${next.rows
        .slice(0, 2)
        .map((row) => `{${row}}`)
        .join('')} ${next.away === 1 ? 'next' : `in ${next.away}`}`
    : 'no income';
  return (
    <Piece
      target={['mission', region]}
      className={styles.mission}
      style={{ backgroundColor: `var(--${region})` }}
    >
      <b>{REGION_NAMES[region]}</b>
      <span className={styles.away} data-empty={away === 0 || undefined}>
        <Icon name="mission" />
        {away > MOST_FIGURES && away}
        {Array.from({ length: away > MOST_FIGURES ? 1 : away }, (_, index) => (
          <Icon key={index} name="employees" />
        ))}
      </span>
      <Glyphs text={table.turn.income === region ? 'now' : when} />
    </Piece>
  );
}

function RegionBoard({ region }: { region: Region }) {
  const { table } = useSurface();
  const yours = table.you.transport[region];
  return (
    <div role="group" aria-label={REGION_NAMES[region]} className={styles.region}>
      <MissionArea region={region} />
      {editionOf(table).tracks[region].map(({ cost, level, income, bonus }, space) => (
        <Piece
          key={space}
          target={['track', region, space]}
          className={styles.space}
          data-level={level}
          data-yours={space === yours || undefined}
        >
          <span className={styles.cost}>
            {space > yours && (
              <Glyphs text={`${space === yours + 1 ? trackCost(table, region) : cost}{study}`} />
            )}
          </span>
          <span className={styles.road}>
            {space === yours && <Disk holder="you" icon={level} />}
            {space === table.andrew.transport[region] && <Disk holder="andrew" />}
            {space !== yours && space !== table.andrew.transport[region] && <Icon name={level} />}
          </span>
          <AmountView amount={income} />
          {bonus && <AmountView amount={bonus} sign="+" className={styles.bonus} />}
        </Piece>
      ))}
    </div>
  );
}

/** Each region's Mission area and transport track. */
export function Tracks() {
  return (
    <section aria-label="Regions" className={styles.frame}>
      <div className={styles.tracks}>
        {REGIONS.map((region) => (
          <RegionBoard key={region} region={region} />
        ))}
      </div>
    </section>
  );
}
