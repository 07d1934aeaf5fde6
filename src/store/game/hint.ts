/** The coach's hint for the game in play. */
import type { Hint } from '../../coach';
import { stepsFollowed } from '../../coach/follow';
import type { CoachWorker } from '../../coach/worker';
import type { View } from '../../engine';
import type { GameRecord } from '../../records';
import { continues } from '../../records/identity';
import { spawnCoach, workerJob, type JobState } from '../jobs';
import { isLocked, useGame } from './inPlay';

/** The game as it stood when the hint was asked for. */
interface Asked {
  record: GameRecord;
  view: View;
}

export const hintJob = workerJob<CoachWorker, Asked, Hint>({
  spawn: spawnCoach,
  work: (coach, { view }, report) => coach.hint(view, report),
  keepWarm: true,
});

/** How many of a hint's steps have been played, or null if the game has gone another way. */
export function hintProgress(job: JobState<Asked, Hint> | null, record: GameRecord | null): number | null {
  const asked = job?.input.record;
  if (!job || !record || !asked || asked.id !== record.id || !continues(record.moves, asked.moves))
    return null;
  const since = record.moves.slice(asked.moves.length);
  if (job.status === 'done') return stepsFollowed(job.result, since);
  return since.length === 0 ? 0 : null;
}

/** Asks about the game in play, unless the last hint's plan still holds. A hint that arrives marks the game. */
export async function askHint(): Promise<void> {
  const game = useGame.getState();
  const { record, view } = game;
  const job = hintJob.current();
  if (!record || !view || view.step === 'over' || isLocked(game)) return;
  if (job && job.status !== 'failed') return;
  if (await hintJob.run({ record, view })) useGame.getState().markAssisted('hint');
}

useGame.subscribe(({ record }) => {
  const job = hintJob.current();
  if (job && hintProgress(job, record) === null) hintJob.cancel();
});
