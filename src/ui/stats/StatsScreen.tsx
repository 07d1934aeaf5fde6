import { useState } from 'react';
import { DIFFICULTIES } from '../../engine';
import { statistics, type Statistics } from '../../store/library/stats';
import { DIFFICULTY_NAMES } from '../../words';
import { Choice } from '../kit';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import { useListing } from '../shell/useLibrary';
import { MoveUp } from './MoveUp';
import { LineMeans } from './LineMeans';
import styles from './stats.module.css';
import { TallyCard } from './TallyCard';

const GROUPS = [
  { value: 'unassisted', label: 'Unassisted' },
  { value: 'assisted', label: 'Assisted' },
  { value: 'sheets', label: 'Score pad' },
] as const;

const ABOUT = {
  unassisted: 'Games played straight through, on a deal that you had not seen.',
  assisted:
    'Games with a hint, the guide or the Action Choice tile, on a deal played before, or taken back past a card.',
  sheets: 'Games played on a table and scored on the pad.',
};

function Figures({ stats }: { stats: Statistics }) {
  const [group, setGroup] = useState<keyof typeof ABOUT>('unassisted');
  const tallies =
    group === 'sheets'
      ? [{ name: 'On a table', tally: stats.sheets }]
      : DIFFICULTIES.map((level) => ({ name: DIFFICULTY_NAMES[level], tally: stats[group][level] }));
  return (
    <>
      <MoveUp stats={stats} />
      <div className={styles.groups}>
        <Choice
          hideLabel
          label="Games counted"
          value={group}
          options={GROUPS}
          onChange={(value) => setGroup(value)}
        />
        <p>{ABOUT[group]}</p>
      </div>
      <div className={styles.levels}>
        {tallies.map(({ name, tally }) => (
          <TallyCard key={name} name={name} tally={tally} />
        ))}
      </div>
      <LineMeans tallies={tallies} />
    </>
  );
}

export function StatsScreen() {
  const listing = useListing();
  return (
    <Page title="Statistics">
      <PageTitle title="Statistics">Your record against Andrew, level by level.</PageTitle>
      {listing ? <Figures stats={statistics(listing.rows)} /> : <Loading />}
    </Page>
  );
}
