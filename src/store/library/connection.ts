import { createStore, type UseStore } from 'idb-keyval';

/** The pause before each new try. iOS drops the connection of a page that was in the background. */
const RETRY_MS = [0, 150];

/** Trying again cannot help a browser that is full, or that forbids storage. */
const isLasting = (error: unknown): boolean =>
  !(error instanceof DOMException) || error.name === 'QuotaExceededError' || error.name === 'SecurityError';

let connection: UseStore | undefined;

/** Runs `work` in one transaction, and again on a new connection if that fails. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await (connection ??= createStore('carnegie-solo', 'library'))(mode, work);
    } catch (error) {
      connection = undefined;
      const pause = RETRY_MS[failures];
      if (pause === undefined || (failures > 0 && isLasting(error))) throw error;
      if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
