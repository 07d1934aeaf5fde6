import { LATEST_FORMAT, readSheet, type SheetRecord } from '../../records';
import { problemWords } from '../../words/problems';
import { askToPersist } from './persistence';
import { journalAndSave } from './sheetJournal';
import { now, randomId, slotOf } from './stored';

/** Saves a score sheet under its id, or under a new one. The journal has it before this returns. */
export async function saveSheet(sheet: SheetRecord): Promise<string> {
  const read = readSheet({ ...sheet, version: LATEST_FORMAT, updatedAt: now() });
  if (!read.ok) throw new Error(problemWords(read.error));
  const id = sheet.id ?? randomId();
  askToPersist();
  await journalAndSave(id, slotOf(id, { kind: 'sheet', sheet: read.value }));
  return id;
}
