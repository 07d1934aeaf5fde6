import { proxy, wrap } from 'comlink';
import { unsavedSlots } from './database';
import { foldJournals } from './folding';
import { askToPersist } from './persistence';
import type { OnProgress } from './reading';
import type { TransferWorker } from './transfer.worker';

/** One import or export, in a worker of its own. After `close`, nothing more is heard of it. */
export function startTransfer() {
  const worker = new Worker(new URL('./transfer.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<TransferWorker>(worker);
  // A worker that cannot load never answers.
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The worker did not load.'));
  });
  failure.catch(() => {});
  const ask = <Answer>(answer: Answer) => Promise.race([answer, failure]);
  return {
    check: (file: Blob, onProgress: OnProgress) => ask(remote.check(file, proxy(onProgress))),
    /** Imports the library that was checked. A worker cannot read the journals, so they are folded in first. */
    async save(onProgress: OnProgress) {
      askToPersist();
      await foldJournals();
      return ask(remote.save(proxy(onProgress)));
    },
    /** `save` then ends early, and reports what it did. */
    stopSaving: () => void remote.stopSaving(),
    async gather(onProgress: OnProgress) {
      await foldJournals();
      return ask(remote.gather(await unsavedSlots(), proxy(onProgress)));
    },
    close: () => worker.terminate(),
  };
}

export type Transfer = ReturnType<typeof startTransfer>;
