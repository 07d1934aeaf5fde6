/** What is deleted waits here, whole, before it goes for good. */
import { dropGuestRetries } from '../practice/retries';
import { dropGameData } from './collections';
import { looseId, readLoose, readSlot, write, type Slot, type SlotChange } from './database';
import { DAY_MS } from './days';
import { foldJournals } from './folding';
import { isRow, isSaved, now, randomId, readSaved, sameStamp, slotOf, type Row } from './stored';

export const BIN_DAYS = 30;

interface Binned {
  id: string;
  deletedAt: string;
  slot: Slot;
}

export interface BinRow extends Omit<Binned, 'slot'> {
  /** Its place in the bin, where one id can be more than once. */
  ticket: string;
  /** A damaged save may have none. */
  row?: Row;
  daysLeft: number;
}

const placeOf = (ticket: string): string => looseId(`bin:${ticket}`);

const isBinned = (value: unknown): value is Binned =>
  typeof Object(value).id === 'string' && 'slot' in Object(value);

/** Moves what an id holds to the bin, and leaves `successor` in its place. */
export const toBin =
  (id: string, ticket: string, successor: Slot = { deleted: true }): SlotChange =>
  ({ saved, row }) => {
    const binned: Binned = { id, deletedAt: now(), slot: { saved, row } };
    if (saved === undefined && row === undefined) return [[id, successor]];
    return [
      [placeOf(ticket), { saved: binned }],
      [id, successor],
    ];
  };

/** Returns the way to bring it back at once. */
export async function deleteEntry(id: string): Promise<() => Promise<string | undefined>> {
  const ticket = randomId();
  await foldJournals();
  // A disk that fails has its banner.
  await dropGuestRetries(id).catch(() => {});
  await write(id, toBin(id, ticket));
  return () => restoreEntry(ticket);
}

/** Returns its id in the library, which is a new one if something else has taken its own. */
export async function restoreEntry(ticket: string): Promise<string | undefined> {
  const { saved: binned } = await readSlot(placeOf(ticket));
  if (!isBinned(binned)) return undefined;
  const { id, slot } = binned;
  let restored = id;
  await write(id, ({ saved }) => {
    const emptied: [string, Slot] = [placeOf(ticket), {}];
    if (saved === undefined) return [[id, slot], emptied];
    if (isSaved(saved) && isSaved(slot.saved) && sameStamp(saved, slot.saved)) return [emptied];
    restored = `${id}~${ticket}`;
    const entry = readSaved(slot.saved);
    return [[restored, entry.ok ? slotOf(restored, entry.value) : { saved: slot.saved }], emptied];
  });
  return restored;
}

async function deleteForGood({ id, ticket }: Pick<BinRow, 'id' | 'ticket'>): Promise<void> {
  await write(placeOf(ticket), () => [[placeOf(ticket), {}]]);
  const { saved, unreadable } = await readSlot(id);
  if (saved !== undefined || unreadable) return;
  await write(id, (slot) => (slot.deleted ? [[id, {}]] : []));
  await dropGameData(id);
}

/** The latest first. Whatever has had its time goes now. */
export async function listBin(): Promise<BinRow[]> {
  const rows: BinRow[] = [];
  for (const [ticket, binned] of (await readLoose('bin')).found) {
    if (!isBinned(binned)) continue;
    const { id, deletedAt, slot } = binned;
    const daysLeft = Math.ceil(BIN_DAYS - Math.max(0, Date.now() - Date.parse(deletedAt)) / DAY_MS);
    if (daysLeft <= 0) await deleteForGood({ id, ticket });
    else rows.push({ id, ticket, deletedAt, daysLeft, row: isRow(slot.row) ? slot.row : undefined });
  }
  return rows.sort((a, b) => b.deletedAt.localeCompare(a.deletedAt));
}
