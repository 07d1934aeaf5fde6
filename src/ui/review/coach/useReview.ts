import { useEffect, useMemo } from 'react';
import type { ReviewedRound } from '../../../coach/lessons/mistakes';
import type { GameRecord } from '../../../records';
import { gameFingerprint } from '../../../store/practice/keptReviews';
import { openReview, parJob, reviewByItself, reviewJob, useReviewed } from '../../../store/practice/reviews';

const NO_ROUNDS: readonly ReviewedRound[] = [];

/** What the coach has said of a game so far, and its unfinished jobs on this game. `start` sets it to work. */
export function useReview(record: GameRecord, start = false) {
  const game = useMemo(() => gameFingerprint(record), [record]);
  useEffect(() => void (start ? reviewByItself : openReview)(record), [record, start]);
  const reviewed = useReviewed(({ reviewed }) => (reviewed?.game === game ? reviewed : undefined));
  const [reviewing, playing] = [reviewJob.use(), parJob.use()].map((job) =>
    job && job.status !== 'done' && job.input.game === game ? job : undefined,
  );
  return { reviewed, rounds: reviewed?.rounds ?? NO_ROUNDS, reviewing, playing };
}
