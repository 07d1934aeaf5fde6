import { promisifyRequest } from 'idb-keyval';
import { create } from 'zustand';
import { transact } from './connection';
import { isRow, type Slot as Contents } from './rows';

export interface Slot extends Contents {
  /** What it held is in the bin. This keeps a tab that still has it open from saving it back. */
  deleted?: unknown;
}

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

let queue: Promise<unknown> = Promise.resolve();

/** No game's id has a lone surrogate, since none could be put in an address. */
const LOOSE = '\ud800';

/** The id of a value that is no game or sheet. Its slot has only `saved`, which is stored under this very key. */
export const looseId = (key: string): string => LOOSE + key;
export const isLoose = (id: string): boolean => id.startsWith(LOOSE);

const keysOf = (id: string): [part: 'saved' | 'row' | 'deleted', key: string][] =>
  isLoose(id)
    ? [['saved', id.slice(LOOSE.length)]]
    : [
        ['saved', `saved:${id}`],
        ['row', `row:${id}`],
        ['deleted', `deleted:${id}`],
      ];

async function slotIn(store: IDBObjectStore, id: string): Promise<Slot> {
  const [saved, row, deleted] = await Promise.all(
    keysOf(id).map(([, key]) => promisifyRequest<unknown>(store.get(key))),
  );
  return saved === undefined ? { saved, row, deleted } : { saved, row };
}

/** A browser decodes all that one request gives in a single task, so a long list is asked for in pages. */
const PAGE = 500;

async function entriesIn(store: IDBObjectStore, prefix: string, withValues = true) {
  const entries: [key: string, value: unknown][] = [];
  for (let after: IDBValidKey | undefined = `${prefix}:`; after !== undefined;) {
    const range = IDBKeyRange.bound(after, `${prefix};`, entries.length > 0, true);
    const [keys, values]: [IDBValidKey[], unknown[]] = await Promise.all([
      promisifyRequest(store.getAllKeys(range, PAGE)),
      withValues ? promisifyRequest<unknown[]>(store.getAll(range, PAGE)) : [],
    ]);
    keys.forEach((key, index) => entries.push([String(key).slice(prefix.length + 1), values[index]]));
    after = keys[PAGE - 1];
  }
  return entries;
}

/** To keep someone else's game is not to see its cards. */
const playedRow = ({ row }: Slot) =>
  isRow(row) && row.kind === 'game' && row.moves > 0 && !row.guest ? row : undefined;

function put(store: IDBObjectStore, id: string, slot: Slot): void {
  for (const [part, key] of keysOf(id)) {
    if (slot[part] === undefined) store.delete(key);
    else store.put(slot[part], key);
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
  inMemory.get(id) ?? transact('readonly', (store) => slotIn(store, id)).catch(() => ({ unreadable: true }));

/** `series` is that of a write which this tab made. */
type Listener = (id: string, series?: string) => void;

const listeners = new Set<Listener>();
const tell: Listener = (id, series) => listeners.forEach((listener) => listener(id, series));
// An open channel would keep Node running.
const otherTabs = 'location' in globalThis ? new BroadcastChannel('carnegie-solo') : undefined;
otherTabs?.addEventListener('message', ({ data }) => tell(String(data)));

/** Hears of each change to an id, made in this tab or another. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export type Write = Pending & { id: string };

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

function announce({ id, series }: Write): void {
  otherTabs?.postMessage(id);
  tell(id, series);
}

/** Changes several different ids at once, in memory if the browser refuses. A change may run more than once. */
export const writeAll = (changes: Write[]): Promise<void> =>
  inTurn(async () => {
    const batch = changes.map(({ id, ...next }): [string, Pending[]] => {
      const earlier = refused.get(id) ?? [];
      if (next.series && earlier.at(-1)?.series === next.series) earlier.pop();
      return [id, [...earlier, next]];
    });
    if (await commit(batch)) {
      for (const other of refused) if (!(await commit([other]))) break;
      changes.forEach(announce);
    } else {
      for (const entry of batch) refused.set(...entry);
      for (const { id, change, series } of changes) {
        for (const entry of change(await currentSlot(id))) inMemory.set(...entry);
        tell(id, series);
      }
    }
    if (refused.size > 0 || useUnsaved.getState().ids.length > 0)
      useUnsaved.setState({ ids: [...refused.keys()] });
  });

/** Changes all of the ids on the disk, or none of them, and says which. Nothing waits in memory. */
export const writeToDisk = (changes: Write[]): Promise<boolean> =>
  inTurn(async () => {
    const stored = await commit(changes.map(({ id, ...next }) => [id, [...(refused.get(id) ?? []), next]]));
    if (stored) changes.forEach(announce);
    return stored;
  });

export const write = (id: string, change: SlotChange): Promise<void> => writeAll([{ id, change }]);

export const readSlot = (id: string): Promise<Slot> => queue.then(() => currentSlot(id));

/** What the browser refused, for a worker that must see the library as this tab does. */
export const unsavedSlots = (): Promise<[string, Slot][]> => queue.then(() => [...inMemory]);

export function adoptUnsaved(slots: [string, Slot][]): void {
  for (const entry of slots) inMemory.set(...entry);
}

/** If the disk is `unreadable`, `found` has only what is in this tab's memory. */
export interface Scan {
  found: Map<string, unknown>;
  unreadable: boolean;
}

async function scan(read: (store: IDBObjectStore) => Promise<[string, unknown][]>): Promise<Scan> {
  await queue;
  const entries = await transact('readonly', read).catch(() => undefined);
  return { found: new Map(entries), unreadable: !entries };
}

/** Every id with whatever is kept as its row. No record is read. */
export async function readRows(): Promise<Scan> {
  const rows = await scan(async (store) =>
    (await Promise.all([entriesIn(store, 'saved', false), entriesIn(store, 'row')])).flat(),
  );
  for (const [id, { saved, row }] of inMemory) {
    if (isLoose(id) || (saved === undefined && row === undefined)) rows.found.delete(id);
    else rows.found.set(id, row);
  }
  return rows;
}

/** The loose values whose keys start with `prefix` and a colon, by the rest of their keys. */
export async function readLoose(prefix: string, withValues = true): Promise<Scan> {
  const values = await scan((store) => entriesIn(store, prefix, withValues));
  const start = looseId(`${prefix}:`);
  for (const [id, { saved }] of inMemory) {
    if (!id.startsWith(start)) continue;
    if (saved === undefined) values.found.delete(id.slice(start.length));
    else values.found.set(id.slice(start.length), saved);
  }
  return values;
}

/** The furthest round that any other game was played or watched to with this deck, or −1 if there is none. */
export async function furthestRound(deck: string, except?: string): Promise<number> {
  const { found: rounds } = await readLoose(`seen:${deck}`);
  for (const [id, slot] of inMemory) {
    const played = playedRow(slot);
    if (played?.deck === deck) rounds.set(id, played.round);
  }
  return Math.max(-1, ...[...rounds].map(([id, round]) => (id === except ? -1 : Number(round) || 0)));
}
