import { Trans } from '@lingui/react/macro';
import { t } from '@lingui/core/macro';
import { memo } from 'react';
import {
  editionOf,
  incomeOfOne,
  isStaffed,
  PROJECTS,
  recordOf,
  REGIONS,
  TELEGRAPH_OPERATORS,
  trackCost,
  type Amount,
  type IncomeChance,
  type NextCall,
  type Region,
  type Table,
  type TrackSpace,
} from '../../../engine';
import { amountWords, REGION_NAMES, unbroken } from '../../../words';
import { incomeChanceTag } from '../../../words/table';
import { AmountView, Disk, Icon } from '../../kit';
import { CalledDisk } from '../andrew/CalledDisk';
import { calledFor, incomeChances, useNextCall, useRowInHand, type Called } from '../andrew/forecast';
import { Glyphs } from '../Glyphs';
import { keepingLast, memoByReading, memoByValue } from '../memo';
import { Piece } from '../Piece';
import type { PieceState, Surface } from '../surface';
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

interface TrackProps {
  surface: Surface;
  region: Region;
  yours: number;
  his: number;
  /** The study that your next space costs. */
  nextCost: number | undefined;
}

const Track = memoByReading(
  () => [],
  function Track({ surface: { table, pieceAt }, region, yours, his, nextCost }: TrackProps) {
    const costAt = (index: number, printed: number) => (index === yours + 1 ? nextCost : printed);
    return editionOf(table).tracks[region].map((space, index) => (
      <Space
        key={index}
        piece={pieceAt(['track', region, index])}
        space={space}
        cost={index > yours ? costAt(index, space.cost) : undefined}
        yours={index === yours}
        his={index === his}
      />
    ));
  },
);

const incomesOfOne = keepingLast(
  (table: Table) => [
    PROJECTS.map((project) => [table.you.tabs[project].side, table.you.tabs[project].built]),
    table.you.transport,
    table.you.recruits,
    editionOf(table),
  ],
  (table) => recordOf(REGIONS, (region) => incomeOfOne(table, region)),
);

interface RegionsProps {
  surface: Surface;
  /** Absent on a table made from a score sheet. */
  ahead?: {
    next: NextCall | null;
    chances: Record<Region, IncomeChance | null>;
    incomes: Record<Region, Amount>;
  };
}

function missionIn({ surface, ahead }: RegionsProps, region: Region): AreaProps['mission'] {
  return (
    ahead && {
      away: surface.table.you.missions[region],
      when: incomeChanceTag(ahead.chances[region]),
      brings: ahead.chances[region] && ahead.incomes[region],
      called: calledFor(ahead.next, ({ event }) => event.income === region),
    }
  );
}

const Regions = memoByReading(
  ({ surface: { table } }: RegionsProps) => [
    table.you.missions,
    table.you.transport,
    table.andrew.transport,
    isStaffed(table, TELEGRAPH_OPERATORS),
  ],
  function Regions(props) {
    const { surface } = props;
    const { table, pieceAt } = surface;
    return (
      <section aria-label={t`Regions`} className={styles.frame}>
        <div className={styles.tracks}>
          {REGIONS.map((region) => (
            <div key={region} role="group" aria-label={REGION_NAMES[region]} className={styles.region}>
              <MissionArea
                piece={pieceAt(['mission', region])}
                region={region}
                mission={missionIn(props, region)}
              />
              <Track
                surface={surface}
                region={region}
                yours={table.you.transport[region]}
                his={table.andrew.transport[region]}
                nextCost={trackCost(table, region)}
              />
            </div>
          ))}
        </div>
      </section>
    );
  },
);

/** Each region's Mission area and transport track. */
export const TracksPart = memo(function TracksPart({ surface }: { surface: Surface }) {
  const { table } = surface;
  const [next, yours] = [useNextCall(table), useRowInHand(table)];
  const ahead = table.source
    ? undefined
    : { next, chances: incomeChances(table, yours), incomes: incomesOfOne(table) };
  return <Regions surface={surface} ahead={ahead} />;
});
