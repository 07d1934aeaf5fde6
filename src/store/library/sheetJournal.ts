/** As a game's journal does, this keeps the last entry on a sheet when the tab closes before the database has it. */
import { writeAll } from './database';
import { readSaved, recordIn, slotOf, type Saved } from './stored';

const JOURNAL = 'carnegie-solo:sheet:';

/** With `localStorage` full or blocked, sheets are still saved. */
function withJournal<T>(action: (journal: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** The entry for each sheet that this tab last handed to the database, which keeps trying if it is refused. */
const handedOver = new Map<string, string>();

export const dropSheetJournal = (id: string): void =>
  withJournal((journal) => journal.removeItem(JOURNAL + id));

function handOver(id: string, text: string, slot: ReturnType<typeof slotOf>, unlessLater: boolean) {
  handedOver.set(id, text);
  const isLater = (saved: unknown) => {
    const kept = readSaved(saved);
    return kept.ok
      ? (recordIn(kept.value).updatedAt ?? '') > slot.row.updatedAt
      : kept.error.code === 'savedByLater';
  };
  return writeAll([
    {
      id,
      series: JOURNAL,
      change: ({ saved }) => (unlessLater && isLater(saved) ? [] : [[id, slot]]),
      onStored() {
        if (withJournal((journal) => journal.getItem(JOURNAL + id)) === text) dropSheetJournal(id);
      },
    },
  ]);
}

export function journalAndSave(id: string, slot: ReturnType<typeof slotOf>): Promise<void> {
  const text = JSON.stringify(slot.saved satisfies Saved);
  withJournal((journal) => journal.setItem(JOURNAL + id, text));
  return handOver(id, text, slot, false);
}

/** Moves into the database whatever a closed tab left. */
export async function foldSheetJournal(): Promise<void> {
  const keys = withJournal((journal) => Array.from({ length: journal.length }, (_, at) => journal.key(at)));
  for (const key of keys ?? []) {
    if (!key?.startsWith(JOURNAL)) continue;
    const id = key.slice(JOURNAL.length);
    const text = localStorage.getItem(key) ?? '';
    const entry = handedOver.get(id) !== text && readSaved(withJournal((): unknown => JSON.parse(text)));
    if (entry && entry.ok) await handOver(id, text, slotOf(id, entry.value), true);
  }
}
