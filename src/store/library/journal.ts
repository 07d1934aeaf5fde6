/**
 * A tab that closes takes its unfinished transactions with it. So each save is also put in `localStorage`, which is
 * synchronous, until the database has it.
 */
import { writeAll, type Write } from './database';
import { randomId } from './rows';

/**
 * Each save has a key of its own, `JOURNAL + TICKET:ID`, so whoever removes an entry cannot remove a newer one.
 * The first two releases take whatever they cannot read under their own keys for damage, and never look here.
 */
const JOURNAL = 'carnegie-solo:saving:';

/** Theirs are `journal:WRITER:ID` for a game and `sheet:ID` for a sheet, and are written again with each save. */
const ANY_KEY = /^carnegie-solo:(?:(?:saving|journal):[^:]*|sheet):(.*)$/s;

export interface JournalEntry {
  key: string;
  id: string;
  text: string;
  /** Its tab may put a newer save under the same key. */
  reusedKey: boolean;
}

/** With `localStorage` full or blocked, the database still gets every save. */
function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** The entries that this tab has handed to the database, which keeps trying if it is refused. */
const handedOver = new Map<string, string>();
/** The latest entry of each series of saves. */
const latest = new Map<string, JournalEntry>();

function remove({ key, text }: JournalEntry): void {
  handedOver.delete(key);
  withStorage((storage) => storage.getItem(key) === text && storage.removeItem(key));
}

/** The journal has `value` before this returns, and the database's write has begun. */
export function saveWithJournal(value: object, write: Write & { series: string }): Promise<void> {
  const { id, series } = write;
  const entry = { key: `${JOURNAL}${randomId()}:${id}`, id, text: JSON.stringify(value), reusedKey: false };
  withStorage((storage) => {
    storage.setItem(entry.key, entry.text);
    handedOver.set(entry.key, entry.text);
    const outdated = latest.get(series);
    if (outdated) remove(outdated);
    latest.set(series, entry);
  });
  // If the journal was full, this is an earlier entry, which the save outdates as well.
  const journalled = latest.get(series);
  return writeAll([{ ...write, onStored: () => journalled && remove(journalled) }]);
}

/** What another tab, open or closed, has not yet got into the database. */
export const waitingEntries = (): JournalEntry[] =>
  withStorage((storage) =>
    Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '').flatMap((key) => {
      const id = ANY_KEY.exec(key)?.[1];
      const text = id !== undefined && storage.getItem(key);
      return text && handedOver.get(key) !== text
        ? { key, id, text, reusedKey: !key.startsWith(JOURNAL) }
        : [];
    }),
  ) ?? [];

/** Makes the write that a waiting entry stands for, and then removes the entry. */
export function handOver(entry: JournalEntry, write: Write): Promise<void> {
  handedOver.set(entry.key, entry.text);
  return writeAll([{ ...write, onStored: () => remove(entry) }]);
}
