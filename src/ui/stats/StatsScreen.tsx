import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import { DIFFICULTIES } from '../../engine';
import type { Row } from '../../store/library/rows';
import { statistics, type Group, type Statistics } from '../../store/library/stats';
import { Choice } from '../kit';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import { rungName } from '../shell/rowWords';
import { Unreadable } from '../shell/Unreadable';
import { useListing } from '../shell/useLibrary';
import { MoveUpNotice } from './MoveUpNotice';
import { LineMeans, type NamedTally } from './LineMeans';
import { MistakesCard } from './MistakesCard';
import styles from './stats.module.css';
import { TallyCard } from './TallyCard';

const GROUPS: Record<Group, { label: string; about: string }> = {
  unassisted: {
    label: t({ message: 'Unassisted', context: 'a group of games' }),
    about: t`Games played straight through, on a deal that you had not seen.`,
  },
  ownFigures: {
    label: t`Own figures`,
    about: t`Unassisted games with the figures or tiles of an owner’s box.`,
  },
  assisted: {
    label: t({ message: 'Assisted', context: 'a group of games' }),
    about: t`Games with a hint, the guide or the Action Choice tile, on a deal played before, or taken back past a card.`,
  },
  ranks: { label: t`Ranks`, about: t`Unassisted games at the ranks above Expert.` },
  houseRules: {
    label: t`House rules`,
    about: t`Every other game with a house rule, at any level, with help or without.`,
  },
  companion: {
    label: t`With the box`,
    about: t`Games played on a table, with the companion running Andrew.`,
  },
  sheets: { label: t`Score pad`, about: t`Games played on a table and scored on the pad.` },
};

/** The other groups are offered once they have a game. */
const ALWAYS_OFFERED: Group[] = ['unassisted', 'assisted', 'sheets'];

function talliesOf(stats: Statistics, group: Group): NamedTally[] {
  if (group === 'sheets') return [{ name: t`On a table`, tally: stats.sheets }];
  if (group === 'houseRules') return [{ name: t`All levels`, tally: stats.houseRules }];
  if (group === 'ranks') return Array.from(stats.ranks, ([rank, tally]) => ({ name: rungName(rank), tally }));
  return DIFFICULTIES.map((level) => ({ name: rungName(level), level, tally: stats[group][level] }));
}

function Figures({ rows }: { rows: Row[] }) {
  const stats = useMemo(() => statistics(rows), [rows]);
  const [chosen, setGroup] = useState<Group>();
  const group = chosen ?? stats.first;
  const options = (Object.keys(GROUPS) as Group[])
    .filter((value) => ALWAYS_OFFERED.includes(value) || stats.used.includes(value))
    .map((value) => ({ value, label: GROUPS[value].label }));
  const tallies = talliesOf(stats, group);
  return (
    <>
      <MoveUpNotice stats={stats} />
      <div className={styles.groups}>
        <Choice
          hideLabel
          label={t`Games counted`}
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
    <Page title={t`Statistics`}>
      <PageTitle title={t`Statistics`}>{t`Your record against Andrew, level by level.`}</PageTitle>
      {listing?.unreadable ? <Unreadable /> : listing ? <Figures rows={listing.rows} /> : <Loading />}
    </Page>
  );
}
