import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { create } from 'zustand';
import { isRow, type Slot } from './stored';

/** Given what an id holds, says what to write, there or under other ids. An empty slot deletes. */
export type SlotChange = (slot: Slot) => [id: string, slot: Slot][];

interface Pending {
  change: SlotChange;
  onStored?(): void;
  /** A change outdates the one before it in the same series, which need not be tried again. */
  series?: string;
}

/** The ids whose latest changes the browser refused. They live in this tab's memory, and are tried again. */
export const useUnsaved = create<{ ids: string[] }>(() => ({ ids: [] }));
const refused = new Map<string, Pending[]>();
const inMemory = new Map<string, Slot>();

let connection: UseStore | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  try {
    return await (connection ??= createStore('carnegie-solo', 'library'))(mode, work);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

async function slotIn(store: IDBObjectStore, id: string): Promise<Slot> {
  const [saved, row] = await Promise.all(
    [`saved:${id}`, `row:${id}`].map((key) => promisifyRequest<unknown>(store.get(key))),
  );
  return { saved, row };
}

const under = (prefix: string) => IDBKeyRange.bound(`${prefix}:`, `${prefix};`, false, true);

async function entriesIn(store: IDBObjectStore, prefix: string, withValues = true) {
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(prefix))),
    withValues ? promisifyRequest<unknown[]>(store.getAll(under(prefix))) : [],
  ]);
  return keys.map((key, index): [string, unknown] => [String(key).slice(prefix.length + 1), values[index]]);
}

const playedRow = ({ row }: Slot) => (isRow(row) && row.kind === 'game' && row.moves > 0 ? row : undefined);

function put(store: IDBObjectStore, id: string, slot: Slot): void {
  for (const part of ['saved', 'row'] as const) {
    if (slot[part] === undefined) store.delete(`${part}:${id}`);
    else store.put(slot[part], `${part}:${id}`);
  }
  // This outlives the game: deleting one does not make its cards unseen.
  const played = playedRow(slot);
  if (played) store.put(played.round, `seen:${played.deck}:${id}`);
}

/** Reads and writes in one transaction, so that no other tab comes between. */
async function commit(batch: [id: string, pending: Pending[]][]): Promise<boolean> {
  try {
    await transact('readwrite', async (store) => {
      const writes = new Map<string, Slot>();
      const before = await Promise.all(batch.map(([id]) => slotIn(store, id)));
      batch.forEach(([id, pending], index) => {
        for (const { change } of pending)
          for (const write of change(writes.get(id) ?? before[index] ?? {})) writes.set(...write);
      });
      try {
        for (const [key, slot] of writes) put(store, key, slot);
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      await promisifyRequest(store.transaction);
    });
  } catch {
    for (const entry of batch) refused.set(...entry);
    return false;
  }
  for (const [id, pending] of batch) {
    refused.delete(id);
    inMemory.delete(id);
    for (const { onStored } of pending) onStored?.();
  }
  if (refused.size === 0) inMemory.clear();
  return true;
}

const currentSlot = async (id: string): Promise<Slot> =>
  inMemory.get(id) ?? transact('readonly', (store) => slotIn(store, id)).catch(() => ({}));

const listeners = new Set<(id: string) => void>();
const tell = (id: string) => listeners.forEach((listener) => listener(id));
const otherTabs = typeof window === 'undefined' ? undefined : new BroadcastChannel('carnegie-solo');
otherTabs?.addEventListener('message', ({ data }) => tell(String(data)));

/** Hears of each change to an id, made in this tab or another. */
export function onChange(listener: (id: string) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Changes several different ids at once, in memory if the browser refuses. A change may run more than once. */
export function writeAll(changes: (Pending & { id: string })[]): Promise<void> {
  const done = queue.then(async () => {
    const stored = await commit(
      changes.map(({ id, ...next }) => {
        const earlier = refused.get(id) ?? [];
        if (next.series && earlier.at(-1)?.series === next.series) earlier.pop();
        return [id, [...earlier, next]];
      }),
    );
    if (stored) for (const other of refused) if (!(await commit([other]))) break;
    for (const { id, change } of changes) {
      if (stored) otherTabs?.postMessage(id);
      else for (const entry of change(await currentSlot(id))) inMemory.set(...entry);
      tell(id);
    }
    if (refused.size > 0 || useUnsaved.getState().ids.length > 0)
      useUnsaved.setState({ ids: [...refused.keys()] });
  });
  queue = done.catch(() => {});
  return done;
}

export const write = (id: string, change: SlotChange): Promise<void> => writeAll([{ id, change }]);

export const readSlot = (id: string): Promise<Slot> => queue.then(() => currentSlot(id));

/** Every id with whatever is kept as its row. No record is read. */
export async function readRows(): Promise<Map<string, unknown>> {
  await queue;
  const parts = await transact('readonly', (store) =>
    Promise.all([entriesIn(store, 'saved', false), entriesIn(store, 'row')]),
  ).catch(() => []);
  const rows = new Map(parts.flat());
  for (const [id, { saved, row }] of inMemory) {
    if (saved === undefined && row === undefined) rows.delete(id);
    else rows.set(id, row);
  }
  return rows;
}

/** The furthest round that any other game reached with this deck, or −1 if none was played. */
export async function furthestRound(deck: string, except?: string): Promise<number> {
  await queue;
  const rounds = new Map(
    await transact('readonly', (store) => entriesIn(store, `seen:${deck}`)).catch(() => []),
  );
  for (const [id, slot] of inMemory) {
    const played = playedRow(slot);
    if (played?.deck === deck) rounds.set(id, played.round);
  }
  return Math.max(-1, ...[...rounds].map(([id, round]) => (id === except ? -1 : Number(round) || 0)));
}
