/** The coach's hint for the game in play, or for a trial of it. */
import type { Hint } from '../../coach';
import type { CoachWorker } from '../../coach/worker';
import type { View } from '../../engine';
import { spawnCoach, workerJob, type JobState } from '../jobs';
import type { Frame } from './frames';
import { isLocked, useGame } from './inPlay';
import { stepsLeft, type PlannedStep } from './plan';

/** The game as it stood when the hint was asked for. */
interface Asked {
  frame: Frame;
  view: View;
}

export const hintJob = workerJob<CoachWorker, Asked, Hint>({
  spawn: spawnCoach,
  work: (coach, { view }, report) => coach.hint(view, report),
  keepWarm: true,
});

/** The steps of a hint that are still to play: none until it arrives, and null if the game has gone another way. */
export function hintSteps(job: JobState<Asked, Hint>, frames: readonly Frame[]): PlannedStep[] | null {
  const index = frames.indexOf(job.input.frame);
  if (index < 0) return null;
  if (job.status === 'done') return stepsLeft(job.result.plan, frames.slice(index));
  return index === frames.length - 1 ? [] : null;
}

let stopFollowing: (() => void) | undefined;

/** Asks about a game, unless the last hint's plan still holds. A hint that arrives marks the game in play, even in a trial. */
export async function askHint(game = useGame): Promise<void> {
  const { frames, view } = game.getState();
  const frame = frames.at(-1);
  const job = hintJob.current();
  if (!frame || !view || view.step === 'over' || isLocked(game.getState())) return;
  if (job && job.status !== 'failed' && hintSteps(job, frames)) return;

  stopFollowing?.();
  stopFollowing = game.subscribe((now, before) => {
    const asked = hintJob.current();
    if (asked && now.frames !== before.frames && !hintSteps(asked, now.frames)) hintJob.cancel();
  });
  if (await hintJob.run({ frame, view })) useGame.getState().markAssisted('hint');
}
