import { useMemo, useState } from 'react';
import { DIFFICULTIES } from '../../engine';
import type { Row } from '../../store/library/rows';
import { statistics, type Group } from '../../store/library/stats';
import { DIFFICULTY_NAMES } from '../../words';
import { Choice } from '../kit';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import { Unreadable } from '../shell/Unreadable';
import { useListing } from '../shell/useLibrary';
import { MoveUpNotice } from './MoveUpNotice';
import { LineMeans, type NamedTally } from './LineMeans';
import { MistakesCard } from './MistakesCard';
import styles from './stats.module.css';
import { TallyCard } from './TallyCard';

const GROUPS: Record<Group, { label: string; about: string }> = {
  unassisted: {
    label: 'Unassisted',
    about: 'Games played straight through, on a deal that you had not seen.',
  },
  ownFigures: {
    label: 'Own figures',
    about: 'Unassisted games with the figures or tiles of an owner’s box.',
  },
  assisted: {
    label: 'Assisted',
    about:
      'Games with a hint, the guide or the Action Choice tile, on a deal played before, or taken back past a card.',
  },
  companion: { label: 'With the box', about: 'Games played on a table, with the companion running Andrew.' },
  sheets: { label: 'Score pad', about: 'Games played on a table and scored on the pad.' },
};

function Figures({ rows }: { rows: Row[] }) {
  const stats = useMemo(() => statistics(rows), [rows]);
  const [chosen, setGroup] = useState<Group>();
  const group = chosen ?? stats.first;
  const isUnused = (value: Group) =>
    (value === 'ownFigures' || value === 'companion') &&
    Object.values(stats[value]).every(({ games, unfinished }) => games + unfinished === 0);
  const options = (Object.keys(GROUPS) as Group[]).flatMap((value) =>
    isUnused(value) ? [] : { value, label: GROUPS[value].label },
  );
  const tallies: NamedTally[] =
    group === 'sheets'
      ? [{ name: 'On a table', tally: stats.sheets }]
      : DIFFICULTIES.map((level) => ({ name: DIFFICULTY_NAMES[level], level, tally: stats[group][level] }));
  return (
    <>
      <MoveUpNotice stats={stats} />
      <div className={styles.groups}>
        <Choice
          hideLabel
          label="Games counted"
          value={group}
          options={options}
          onChange={(value) => setGroup(value)}
        />
        <p>{GROUPS[group].about}</p>
      </div>
      <div className={styles.levels}>
        {tallies.map(({ name, tally }) => (
          <TallyCard key={name} name={name} tally={tally} />
        ))}
      </div>
      <LineMeans tallies={tallies} />
      <MistakesCard rows={rows} />
    </>
  );
}

export function StatsScreen() {
  const listing = useListing();
  return (
    <Page title="Statistics">
      <PageTitle title="Statistics">Your record against Andrew, level by level.</PageTitle>
      {listing?.unreadable ? <Unreadable /> : listing ? <Figures rows={listing.rows} /> : <Loading />}
    </Page>
  );
}
