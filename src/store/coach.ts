/** The coach's review and par. */
import type { Par, Review } from '../coach';
import type { CoachWorker } from '../coach/worker';
import type { GameRecord } from '../records';
import { fingerprint, setupFingerprint } from '../records/identity';
import { spawnCoach, workerJob, type JobState } from './jobs';

const JOBS = {
  review: workerJob<CoachWorker, GameRecord, Review>({
    spawn: spawnCoach,
    work: (coach, record, report) => coach.review(record, report),
  }),
  par: workerJob<CoachWorker, GameRecord, Par>({
    spawn: spawnCoach,
    work: (coach, record, report) => coach.par(record, report),
  }),
};

export type JobKind = keyof typeof JOBS;
type Job<T> = JobState<GameRecord, T> | null;

export const useCoach = Object.assign(
  <T>(select: (jobs: { review: Job<Review>; par: Job<Par> }) => T): T =>
    select({ review: JOBS.review.use(), par: JOBS.par.use() }),
  { getState: () => ({ review: JOBS.review.current(), par: JOBS.par.current() }) },
);

export const cancelJob = (kind: JobKind): void => JOBS[kind].cancel();
export const askReview = JOBS.review.run;
export const askPar = JOBS.par.run;

const gameFingerprint = (record: GameRecord): string => fingerprint([setupFingerprint(record), record.moves]);

/** The job, if it is about this game. */
export const jobAbout = <T>(job: Job<T>, record: GameRecord): Job<T> =>
  job && (job.input === record || gameFingerprint(job.input) === gameFingerprint(record)) ? job : null;
