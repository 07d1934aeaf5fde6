import { exactMark, type Exercise, type Mark } from '../../coach/puzzles/marking';
import type { CoachWorker } from '../../coach/worker';
import type { Move } from '../../engine';
import { spawnCoach, workerJob } from '../jobs';

export const puzzleJob = workerJob<CoachWorker, { exercise: Exercise; moves: Move[] }, Mark>({
  spawn: spawnCoach,
  keepWarm: true,
  work: (coach, { exercise, moves }) => coach.markPuzzle(exercise, moves),
});

/** A try that fails always goes to the coach, which refutes it. There is no mark if the coach fails or is stopped. */
export async function markPuzzleTry(exercise: Exercise, moves: Move[]): Promise<Mark | undefined> {
  const known = exactMark(exercise, moves);
  return known && known.result !== 'failed' ? known : puzzleJob.run({ exercise, moves });
}
