import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, useState } from 'react';
import { MEASURED } from '../../coach/measured';
import { RANKS, type Rank } from '../../coach/ranks';
import { DIFFICULTIES, LATEST_EDITION, type Difficulty } from '../../engine';
import { rungIn } from '../../store/library/ladder';
import { RUNGS, type RungId } from '../../store/library/rungs';
import { moveUpFrom } from '../../store/library/stats';
import { summaries } from '../../store/library/summaries';
import { useSettings } from '../../store/settings';
import { DIFFICULTY_NAMES } from '../../words';
import { HOUSE_RULES_NOTE } from '../../words/twists';
import { Card, Choice } from '../kit';
import { HouseRuleList } from '../kit/HouseRuleList';
import { chooseRung } from '../ladder/chooseRung';
import { Hats } from '../ladder/Hats';
import { RungLine } from '../ladder/Medals';
import { rankRateWords } from '../ladder/rankWords';
import { rungName } from '../shell/rowWords';
import { useCollection, useListing } from '../shell/useLibrary';
import { DeckMix } from './DeckMix';
import styles from './new.module.css';

export const useChosenRank = (): Rank | undefined =>
  useSettings(({ difficulty, rank }) =>
    difficulty === 'expert' ? RANKS.find((each) => each.rank === rank) : undefined,
  );

/** Your record on each rung, as `RungLine` takes it. */
function useRecords() {
  const listing = useListing();
  const kept = useCollection(summaries);
  return useMemo(() => {
    const rows = listing && !listing.unreadable ? listing.rows : undefined;
    const rungs = new Map(RUNGS.map((id) => [id, rows && kept && rungIn(rows, kept, id)]));
    const advised = rows && moveUpFrom(rows)?.to;
    return (id: RungId) => ({ rung: rungs.get(id), advised: id === advised });
  }, [listing, kept]);
}

type Records = ReturnType<typeof useRecords>;

function levelChoice(level: Difficulty, records: Records) {
  const vp = Math.round(MEASURED[level].meanAndrew);
  return {
    value: level,
    label: (
      <span className={styles.level}>
        {DIFFICULTY_NAMES[level]}
        <Hats level={level} />
      </span>
    ),
    detail: (
      <>
        <DeckMix edition={LATEST_EDITION} level={level} />
        <Trans>
          Andrew typically scores <b>{vp}</b>
        </Trans>
        <RungLine {...records(level)} />
      </>
    ),
  };
}

const RANK_CHOICES = [
  { value: '0', label: t({ message: 'None', context: 'no rank' }) },
  ...RANKS.map(({ rank }) => ({ value: String(rank), label: rank })),
];

/** Chooses a rank in the settings, from where `useChosenRank` reads it. */
export function RankChoice({ records }: { records?: Records }) {
  const chosen = useChosenRank();
  const [beganOpen] = useState(chosen !== undefined);
  const advised = RANKS.find(({ rank }) => records?.(rank).advised);
  return (
    <details open={beganOpen} className={styles.fold}>
      <summary>
        {t`Twelve ranks above Expert`}
        {chosen ? <span>{rungName(chosen.rank)}</span> : advised && <span>{t`Time to move up`}</span>}
      </summary>
      <div>
        <Choice
          hideLabel
          label={t({ message: 'Rank', comment: 'One of twelve levels above Expert.' })}
          value={String(chosen?.rank ?? 0)}
          options={RANK_CHOICES}
          onChange={(value) => chooseRung(Number(value) || 'expert')}
        />
        {chosen && (
          <>
            <HouseRuleList
              bare
              game={{ edition: LATEST_EDITION, twists: chosen.twists }}
              newest={chosen.adds}
            />
            {records && <RungLine {...records(chosen.rank)} />}
          </>
        )}
        <p className={styles.note}>
          {chosen ? rankRateWords(chosen) : t`A rank is Expert with house rules.`} {HOUSE_RULES_NOTE}
        </p>
      </div>
    </details>
  );
}

/** The choice of a level or a rank, with your record on each. */
export function Rival() {
  const difficulty = useSettings((settings) => settings.difficulty);
  const records = useRecords();
  // Below the levels a phone would not show that a rank is chosen. It stays where it is first drawn.
  const [rankFirst] = useState(useChosenRank() !== undefined);
  const ranks = <RankChoice records={records} />;
  return (
    <Card title={t`Your rival`} className={styles.whole}>
      {rankFirst && ranks}
      <Choice
        hideLabel
        label={t`Difficulty`}
        value={difficulty}
        options={DIFFICULTIES.map((level) => levelChoice(level, records))}
        onChange={(level) => chooseRung(level)}
      />
      <p className={styles.note}>
        {t`The level changes only Andrew’s deck. Each advanced card is a stronger version of a normal one. His typical score is his mean against the coach, with the base Departments.`}
      </p>
      {!rankFirst && ranks}
    </Card>
  );
}
