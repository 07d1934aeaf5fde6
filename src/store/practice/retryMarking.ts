import type { Mistake } from '../../coach/lessons/mistakes';
import type { RetryMark } from '../../coach/lessons/retry';
import type { CoachWorker } from '../../coach/worker';
import type { GameState, Move } from '../../engine';
import { spawnCoach, workerJob } from '../jobs';

/** Plays on from a try at a lesson, to find what it recovers. */
export const retryJob = workerJob<
  CoachWorker,
  { start: GameState; mistake: Mistake; moves: Move[] },
  RetryMark
>({
  spawn: spawnCoach,
  keepWarm: true,
  work: (coach, { start, mistake, moves }) => coach.retry(start, mistake, moves),
});
