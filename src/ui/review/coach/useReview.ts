import { useEffect, useMemo } from 'react';
import type { ReviewedRound } from '../../../coach/lessons/mistakes';
import type { GameRecord } from '../../../records';
import {
  gameFingerprint,
  openReview,
  parJob,
  reviewByItself,
  reviewJob,
  useReviewed,
} from '../../../store/practice/reviews';

const NO_ROUNDS: readonly ReviewedRound[] = [];

/** What the coach has said of a game so far, and its jobs that are about this game. `start` sets it to work. */
export function useReview(record: GameRecord, start = false) {
  const game = useMemo(() => gameFingerprint(record), [record]);
  useEffect(() => void (start ? reviewByItself : openReview)(record), [record, start]);
  const reviewed = useReviewed(({ reviewed }) => (reviewed?.game === game ? reviewed : undefined));
  const [anyReview, anyPar] = [reviewJob.use(), parJob.use()];
  const about = (job: typeof anyReview | typeof anyPar) =>
    job !== null && job.status !== 'done' && (job.input === record || gameFingerprint(job.input) === game);
  const reviewing = about(anyReview) ? anyReview : null;
  return {
    reviewed,
    rounds: reviewed?.rounds ?? (reviewing?.status === 'working' ? reviewing.parts : NO_ROUNDS),
    reviewing,
    playing: about(anyPar) ? anyPar : null,
  };
}
