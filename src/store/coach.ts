/** The coach's jobs. Each kind has its own worker, so cancelling one is ending that worker. */
import { proxy, wrap, type Remote } from 'comlink';
import { create } from 'zustand';
import type { Hint, Par, Progress, Review } from '../coach';
import { stepsFollowed } from '../coach/follow';
import type { CoachWorker } from '../coach/worker';
import type { GameRecord } from '../records';
import { continues, fingerprint, setupFingerprint } from '../records/identity';
import { isLocked, useGame } from './game/inPlay';

interface Results {
  hint: Hint;
  review: Review;
  par: Par;
}
export type JobKind = keyof Results;

export type Job<T> = { record: GameRecord } & (
  { status: 'working'; done: number } | { status: 'done'; result: T } | { status: 'failed'; message: string }
);

/** The latest job of each kind, with the game as it stood when the job was asked for. */
export const useCoach = create<{ [K in JobKind]: Job<Results[K]> | null }>(() => ({
  hint: null,
  review: null,
  par: null,
}));

const workers = new Map<JobKind, { worker: Worker; coach: Remote<CoachWorker> }>();

function dismiss(kind: JobKind): void {
  workers.get(kind)?.worker.terminate();
  workers.delete(kind);
}

/** Forgets a job, and stops it if it is still at work. */
export function cancelJob(kind: JobKind): void {
  if (useCoach.getState()[kind]?.status === 'working') dismiss(kind);
  useCoach.setState({ [kind]: null });
}

function workerFor(kind: JobKind) {
  const running = workers.get(kind);
  if (running) return running;
  const worker = new Worker(new URL('../coach/worker.ts', import.meta.url), { type: 'module' });
  const started = { worker, coach: wrap<CoachWorker>(worker) };
  workers.set(kind, started);
  return started;
}

async function runJob<K extends JobKind>(
  kind: K,
  record: GameRecord,
  work: (coach: Remote<CoachWorker>, progress: Progress) => Promise<Results[K]>,
): Promise<boolean> {
  cancelJob(kind);
  let job: Job<Results[K]> = { record, status: 'working', done: 0 };
  useCoach.setState({ [kind]: job });
  /** Whatever arrives after a job has ended, or been cancelled, is ignored. */
  const update = (next: Job<Results[K]>): boolean => {
    if (useCoach.getState()[kind] !== job || job.status !== 'working') return false;
    job = next;
    useCoach.setState({ [kind]: job });
    return true;
  };
  try {
    const { worker, coach } = workerFor(kind);
    const result = await new Promise<Results[K]>((resolve, reject) => {
      // A worker that cannot load never answers.
      worker.onerror = () => reject(new Error('Its files could not be loaded.'));
      const progress = proxy((done: number) => void update({ record, status: 'working', done }));
      work(coach, progress).then(resolve, reject);
    });
    const wanted = update({ record, status: 'done', result });
    // Hints come often, and a warm worker gives them faster.
    if (wanted && kind !== 'hint') dismiss(kind);
    return wanted;
  } catch (error) {
    if (update({ record, status: 'failed', message: error instanceof Error ? error.message : String(error) }))
      dismiss(kind);
    return false;
  }
}

/** How many of a hint's steps have been played, or null if the game has gone another way. */
export function hintProgress(job: Job<Hint> | null, record: GameRecord | null): number | null {
  if (!job || !record || job.record.id !== record.id || !continues(record.moves, job.record.moves))
    return null;
  const since = record.moves.slice(job.record.moves.length);
  if (job.status === 'done') return stepsFollowed(job.result, since);
  return since.length === 0 ? 0 : null;
}

/** Asks about the game in play, unless the last hint's plan still holds. A hint that arrives marks the game. */
export async function askHint(): Promise<void> {
  const game = useGame.getState();
  const { record, view } = game;
  const { hint } = useCoach.getState();
  if (!record || !view || view.step === 'over' || isLocked(game)) return;
  if (hint && hint.status !== 'failed') return;
  if (await runJob('hint', record, (coach, progress) => coach.hint(view, progress)))
    useGame.getState().markAssisted('hint');
}

useGame.subscribe(({ record }) => {
  const { hint } = useCoach.getState();
  if (hint && hintProgress(hint, record) === null) cancelJob('hint');
});

export const askReview = (record: GameRecord): Promise<boolean> =>
  runJob('review', record, (coach, progress) => coach.review(record, progress));

export const askPar = (record: GameRecord): Promise<boolean> =>
  runJob('par', record, (coach, progress) => coach.par(record, progress));

const gameFingerprint = (record: GameRecord): string => fingerprint([setupFingerprint(record), record.moves]);

/** The job, if it is about this game. */
export const jobAbout = <T>(job: Job<T> | null, record: GameRecord): Job<T> | null =>
  job && (job.record === record || gameFingerprint(job.record) === gameFingerprint(record)) ? job : null;
