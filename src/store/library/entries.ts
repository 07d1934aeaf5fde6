import type { GameNotes, Scorable } from '../../records';
import { cut } from '../../records/cut';
import { readSlot, write, writeAll, type Write } from './database';
import { foldJournals } from './folding';
import { foundDamaged, latestFirst, listRows, type Damaged, type Listing } from './listing';
import { askToPersist } from './persistence';
import { readSaved, rowOf, slotOf, withNotes, type LibraryEntry } from './stored';

export const MAX_NAME = 120;
export const MAX_SEED = 1000;

export type { Damaged, Listing };

export type Opened =
  | { status: 'open'; entry: LibraryEntry }
  | { status: 'missing' | 'unreadable' }
  | ({ status: 'damaged' } & Damaged);

export async function readEntry(id: string): Promise<Opened> {
  const { saved, row, unreadable } = await readSlot(id);
  if (unreadable) return { status: 'unreadable' };
  if (saved === undefined && row === undefined) return { status: 'missing' };
  const entry = readSaved(saved);
  if (!entry.ok) {
    foundDamaged.add(id);
    return { status: 'damaged', id, problem: entry.error };
  }
  foundDamaged.delete(id);
  return { status: 'open', entry: entry.value };
}

export const openEntry = (id: string): Promise<Opened> => foldJournals().then(() => readEntry(id));

export async function listLibrary(): Promise<Listing> {
  await foldJournals();
  const { listing, doubtful } = await listRows();
  for (const id of doubtful) {
    const opened = await readEntry(id);
    if (opened.status === 'open') listing.rows.push(rowOf(id, opened.entry));
    if (opened.status === 'damaged') listing.damaged.push(opened);
    if (opened.status === 'unreadable') listing.unreadable = true;
  }
  listing.rows.sort(latestFirst);
  return listing;
}

/** The writes that keep each game or sheet under its id, unless that id is in use. */
export const additions = (entries: Iterable<[id: string, item: Scorable]>): Write[] =>
  Array.from(entries, ([id, item]) => {
    const slot = slotOf(id, item);
    return { id, change: ({ saved }) => (saved === undefined ? [[id, slot]] : []) };
  });

export function addEntries(entries: Iterable<[id: string, item: Scorable]>): Promise<void> {
  askToPersist();
  return writeAll(additions(entries));
}

/** Changes notes and no move, so a tab that is playing the game goes on undisturbed. */
export const amendEntry = (id: string, notes: (entry: LibraryEntry) => GameNotes): Promise<void> =>
  write(id, ({ saved }) => {
    const read = readSaved(saved);
    return read.ok ? [[id, slotOf(id, withNotes(read.value, notes(read.value)), read.value)]] : [];
  });

const nameFrom = (text: string): string | undefined => cut(text.trim(), MAX_NAME) || undefined;

export const renameEntry = (id: string, text: string): Promise<void> =>
  amendEntry(id, () => ({ name: nameFrom(text), nameTags: undefined }));

/** Says whose a game is: someone else's, whose name may be empty, or with `null` yours. */
export const setPlayer = (id: string, player: string | null): Promise<void> =>
  amendEntry(id, () => ({ guest: player !== null || undefined, playedBy: nameFrom(player ?? '') }));
