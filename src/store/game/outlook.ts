import type { Outlook } from '../../coach/outlook';
import type { CoachWorker } from '../../coach/worker';
import type { View } from '../../engine';
import { spawnCoach, workerJob } from '../jobs';

export type { Outlook };

/** The coach's outlook for the position of a trial. */
export const outlookJob = workerJob<CoachWorker, View, Outlook>({
  spawn: spawnCoach,
  work: (coach, view) => coach.outlook(view),
  keepWarm: true,
});
