/** Work in a Web Worker. Each job has a worker of its own, so cancelling it is ending that worker. */
import { t } from '@lingui/core/macro';
import { proxy, wrap, type Remote } from 'comlink';
import { create } from 'zustand';

export type JobState<Input, Result> = { input: Input } & (
  | { status: 'working'; done: number }
  | { status: 'done'; result: Result }
  | { status: 'failed'; message: string }
);

/** Tells the share that is done. Comlink can pass it only as a whole argument. */
export type JobReport = (done: number) => void;

interface JobSpec<Api, Input, Result> {
  /** The bundler finds a worker only by a literal `new Worker(new URL(…))`. */
  spawn(): Worker;
  work(api: Remote<Api>, input: Input, report: JobReport): Promise<Result>;
  /** For a job that comes often, which a warm worker does faster. */
  keepWarm?: boolean;
}

export interface WorkerJob<Input, Result> {
  /** The latest run, as a hook. */
  use(): JobState<Input, Result> | null;
  current(): JobState<Input, Result> | null;
  /** Replaces any earlier run. There is no result if it fails or is cancelled. */
  run(input: Input): Promise<Result | undefined>;
  /** Forgets the run, and stops it if it is still at work. */
  cancel(): void;
}

export function workerJob<Api, Input, Result>(spec: JobSpec<Api, Input, Result>): WorkerJob<Input, Result> {
  type State = JobState<Input, Result>;
  const useLatest = create<{ job: State | null }>(() => ({ job: null }));
  const current = () => useLatest.getState().job;
  let running: { worker: Worker; api: Remote<Api> } | undefined;
  let abandon: (() => void) | undefined;

  function dismiss(): void {
    running?.worker.terminate();
    running = undefined;
  }

  function cancel(): void {
    if (current()?.status === 'working') dismiss();
    abandon?.();
    useLatest.setState({ job: null });
  }

  function run(input: Input): Promise<Result | undefined> {
    cancel();
    return new Promise((resolve) => {
      let live = true;
      /** Whatever arrives after a run has ended, or been cancelled, is ignored. */
      function update(job: State): void {
        if (!live) return;
        live = job.status === 'working';
        if (job.status === 'failed' || (!live && !spec.keepWarm)) dismiss();
        if (!live) resolve(job.status === 'done' ? job.result : undefined);
        useLatest.setState({ job });
      }
      const fail = (error: unknown) =>
        update({ input, status: 'failed', message: error instanceof Error ? error.message : String(error) });
      const report: JobReport = (done) => update({ input, status: 'working', done });
      abandon = () => {
        live = false;
        resolve(undefined);
      };

      report(0);
      try {
        const worker = running?.worker ?? spec.spawn();
        running ??= { worker, api: wrap<Api>(worker) };
        // A worker that cannot load never answers.
        worker.onerror = () => fail(t`Its files could not be loaded.`);
        spec
          .work(running.api, input, proxy(report))
          .then((result) => update({ input, status: 'done', result }), fail);
      } catch (error) {
        fail(error);
      }
    });
  }

  return { use: () => useLatest(({ job }) => job), current, run, cancel };
}

export const spawnCoach = (): Worker =>
  new Worker(new URL('../coach/worker.ts', import.meta.url), { type: 'module' });
