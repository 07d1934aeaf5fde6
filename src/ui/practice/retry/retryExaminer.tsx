import { t } from '@lingui/core/macro';
import type { Mistake } from '../../../coach/lessons/mistakes';
import type { RetryMark } from '../../../coach/lessons/retry';
import type { GameState } from '../../../engine';
import { retryJob } from '../../../store/practice/retryMarking';
import type { Advice } from '../../../words/practice/lessons';
import { retryWords, type RetryWords } from '../../../words/practice/retry';
import type { Examiner, Play } from '../examiner';
import styles from './retry.module.css';

/** What is missing is spelled out once a part has been mended. Before that it would be the whole answer. */
function Progress({ words, advice, tellsAll }: { words: RetryWords; advice: Advice; tellsAll: boolean }) {
  const { mended, missing, strayed } = words;
  const isTold = tellsAll || mended.length > 0;
  const parts: [heading: string, steps: string[]][] = [
    [t`Still missing:`, isTold ? missing : []],
    [
      t({ message: 'To put back:', comment: 'Before steps that undo a try’s other changes.' }),
      isTold ? strayed : [],
    ],
    [t`Mended:`, mended],
  ];
  const told = parts.filter(([, steps]) => steps.length > 0);
  return (
    <div className={styles.progress}>
      {told.length === 0 && <p>{advice.idea}</p>}
      {told.map(([heading, steps]) => (
        <p key={heading}>
          <b>{heading}</b> {steps.join(' ')}
        </p>
      ))}
    </div>
  );
}

export function retryExaminer(
  start: GameState,
  mistake: Mistake,
  advice: Advice,
  askedForMoves: boolean,
): Examiner<RetryMark> {
  const { yours, better } = mistake;
  const comment = (
    <p>
      <b>{advice.idea}</b> {advice.why}
    </p>
  );
  const known: Play[] = [
    {
      name: t({ message: 'Better', context: 'the turn that a lesson shows' }),
      start,
      moves: better,
      other: yours,
      comment,
    },
    { name: t`As played`, start, moves: yours, other: better, comment },
  ];
  return {
    job: retryJob,
    mark: (moves) => retryJob.run({ start, mistake, moves }),
    isRight: ({ result }) => result === 'passed',
    verdict: ({ moves, mark }) =>
      moves && mark ? retryWords(start, mistake, moves, mark).verdict : advice.claim,
    plays({ moves, mark, revealed }) {
      if (!moves) return known;
      const tried: Play = { name: t`Your try`, start, moves, other: yours };
      if (mark?.result === 'passed') return [{ ...tried, comment }, ...known];
      const progress = mark && (
        <Progress
          words={retryWords(start, mistake, moves, mark)}
          advice={advice}
          tellsAll={askedForMoves || revealed === true}
        />
      );
      return [...(revealed ? known : []), { ...tried, comment: progress }];
    },
  };
}
