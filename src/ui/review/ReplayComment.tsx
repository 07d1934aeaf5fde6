import { t } from '@lingui/core/macro';
import type { ReviewedRound } from '../../coach/lessons/mistakes';
import type { Advice } from '../../words/practice/lessons';
import { gradeWords } from '../../words/practice/review';
import styles from './replay.module.css';

interface RoundProps {
  reviewed: ReviewedRound;
  advice?: Advice;
  /** The better turn is on the board, and not the one that was played. */
  showsBetter?: boolean;
}

/** How a round was graded, with its lesson if it has one. */
export function RoundComment({ reviewed, advice, showsBetter }: RoundProps) {
  return advice && showsBetter ? (
    <>
      <strong>{advice.idea}</strong> {advice.why} {advice.claim}
    </>
  ) : (
    <>
      <strong>{gradeWords(reviewed, false)}</strong> {advice?.idea}
    </>
  );
}

export function MoveComment({ told }: { told: readonly { by: string; text: string }[] }) {
  return (
    <p role="status" aria-label={t`This move`} className={styles.told}>
      {told.map(({ by, text }, index) => (
        <span key={index} data-by={by}>
          {text}{' '}
        </span>
      ))}
    </p>
  );
}
