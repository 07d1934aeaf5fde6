import { exactMark, gradedMark, inDoubt, type Exercise, type Mark } from '../../coach/puzzles/marking';
import type { CoachWorker } from '../../coach/worker';
import type { Move } from '../../engine';
import { spawnCoach, workerJob } from '../jobs';

/** The effort for a try that the usual one leaves in doubt. */
const CLOSER_LOOK = 24_000;

export const markingJob = workerJob<CoachWorker, { exercise: Exercise; moves: Move[] }, Mark>({
  spawn: spawnCoach,
  keepWarm: true,
  async work(coach, { exercise, moves }, report) {
    const { start, answer: against } = exercise;
    const grade = await coach.grade(start, moves, { against });
    if (!inDoubt(grade, exercise)) return gradedMark(exercise, grade);
    report(0.3);
    return gradedMark(exercise, await coach.grade(start, moves, { against, effort: CLOSER_LOOK }));
  },
});

/** There is no mark if the coach fails or is stopped. */
export const markTry = async (exercise: Exercise, moves: Move[]): Promise<Mark | undefined> =>
  exactMark(exercise, moves) ?? markingJob.run({ exercise, moves });
