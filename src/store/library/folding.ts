import { isHeldElsewhere } from '../game/lock';
import { playChange, type Writing } from '../game/saving';
import { isIntact } from '../checksum';
import type { SlotChange, Write } from './database';
import { handOver, waitingEntries, type JournalEntry } from './journal';
import { readSaved, recordIn, sameStamp, slotOf, type LibraryEntry } from './stored';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Of two saves of a sheet, the later wins. */
function sheetChange(id: string, sheet: LibraryEntry): SlotChange {
  const slot = slotOf(id, sheet, sheet);
  return ({ saved, deleted }) => {
    const kept = readSaved(saved);
    const outdated = kept.ok
      ? sameStamp(kept.value, sheet) || (recordIn(kept.value).updatedAt ?? '') > slot.row.updatedAt
      : deleted || kept.error.code === 'savedByLater';
    return outdated ? [] : [[id, slot]];
  };
}

/** An entry that is whole but cannot be read is a later release's, and is left for it. */
function writeFor({ key, id }: JournalEntry, value: unknown): Write | undefined {
  const read = readSaved(value);
  if (read.ok) {
    const entry = read.value;
    const change =
      entry.kind === 'game' ? playChange(id, entry.game, value as Writing) : sheetChange(id, entry);
    return { id, change };
  }
  if (isIntact(value) || read.error.code === 'savedByLater') return undefined;
  // It is listed as a damaged save, which can be downloaded.
  const damaged = key.replace(/^carnegie-solo:\w+:/, 'journal-');
  return { id: damaged, change: () => [[damaged, { saved: value }]] };
}

/** Moves into the database whatever other tabs have left in the journal. */
export async function foldJournals(): Promise<void> {
  // Removing an entry whose key is still in use could remove the next one. Its own tab will see to it.
  const inUse = new Set<string>();
  for (const { key, id, reusedKey } of waitingEntries())
    if (reusedKey && (await isHeldElsewhere(id))) inUse.add(key);
  const writes = waitingEntries()
    .filter(({ key }) => !inUse.has(key))
    .map((entry) => ({ entry, value: parsed(entry.text) }))
    .sort((a, b) => (Object(a.value).revision ?? 0) - (Object(b.value).revision ?? 0))
    .map(({ entry, value }) => {
      const write = writeFor(entry, value);
      return write && handOver(entry, write);
    });
  await Promise.all(writes);
}
