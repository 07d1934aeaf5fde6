import type { Problem, Scorable } from '../../records';
import { readRows, readSlot, write, writeAll } from './database';
import { dropJournal, foldJournal } from '../game/saving';
import { isRow, readSaved, rowOf, slotOf, type LibraryEntry, type Row } from './stored';

export const MAX_NAME = 120;
export const MAX_SEED = 1000;

export interface Damaged {
  id: string;
  problem: Problem;
}

export type Opened =
  { status: 'open'; entry: LibraryEntry } | { status: 'missing' } | ({ status: 'damaged' } & Damaged);

/** A sound row can hide a damaged record, which only opening it shows. */
const foundDamaged = new Set<string>();

export async function readEntry(id: string): Promise<Opened> {
  const { saved, row } = await readSlot(id);
  if (saved === undefined && row === undefined) return { status: 'missing' };
  const entry = readSaved(saved);
  if (!entry.ok) {
    foundDamaged.add(id);
    return { status: 'damaged', id, problem: entry.error };
  }
  foundDamaged.delete(id);
  return { status: 'open', entry: entry.value };
}

export const openEntry = (id: string): Promise<Opened> => foldJournal().then(() => readEntry(id));

export interface Listing {
  /** The most recently played first. */
  rows: Row[];
  damaged: Damaged[];
}

export async function listLibrary(): Promise<Listing> {
  await foldJournal();
  const listing: Listing = { rows: [], damaged: [] };
  for (const [id, row] of await readRows()) {
    if (isRow(row) && !foundDamaged.has(id)) {
      listing.rows.push(row);
      continue;
    }
    const opened = await readEntry(id);
    if (opened.status === 'open') listing.rows.push(rowOf(id, opened.entry));
    if (opened.status === 'damaged') listing.damaged.push(opened);
  }
  listing.rows.sort((a, b) => (a.updatedAt < b.updatedAt ? 1 : a.updatedAt > b.updatedAt ? -1 : 0));
  return listing;
}

let askedToPersist = false;

/** Without this a browser may clear the library when its disk runs low. */
export function askToPersist(): void {
  if (!askedToPersist) globalThis.navigator?.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** Keeps each game or sheet under its id, unless that id is in use. */
export function addEntries(entries: Iterable<[id: string, item: Scorable]>): Promise<void> {
  askToPersist();
  return writeAll(
    Array.from(entries, ([id, item]) => {
      const slot = slotOf(id, item);
      return { id, change: ({ saved }) => (saved === undefined ? [[id, slot]] : []) };
    }),
  );
}

export const renameEntry = (id: string, text: string): Promise<void> =>
  write(id, ({ saved }) => {
    const read = readSaved(saved);
    if (!read.ok) return [];
    const entry = read.value;
    const name = text.trim().slice(0, MAX_NAME) || undefined;
    const renamed: Scorable =
      entry.kind === 'game'
        ? { kind: 'game', game: { ...entry.game, record: { ...entry.game.record, name } } }
        : { kind: 'sheet', sheet: { ...entry.sheet, name } };
    return [[id, slotOf(id, renamed, entry)]];
  });

/** Returns the way to bring it back. */
export async function deleteEntry(id: string): Promise<() => Promise<void>> {
  const slot = await readSlot(id);
  dropJournal(id);
  await write(id, () => [[id, {}]]);
  return () => write(id, ({ saved }) => (saved === undefined ? [[id, slot]] : []));
}
