import { t } from '@lingui/core/macro';
import { LATEST_FORMAT, readSheet, type SheetRecord } from '../../records';
import { problemWords } from '../../words/problems';
import { saveWithJournal } from './journal';
import { askToPersist } from './persistence';
import { now, randomId, slotOf } from './stored';

/** Saves a score sheet under its id, or under a new one. The journal has it before this returns. */
export async function saveSheet(sheet: SheetRecord): Promise<string> {
  const read = readSheet({ ...sheet, version: LATEST_FORMAT, updatedAt: now() });
  if (!read.ok) throw new Error(problemWords(read.error));
  const id = sheet.id ?? randomId();
  askToPersist();
  const slot = slotOf(id, { kind: 'sheet', sheet: read.value });
  let gone = false;
  await saveWithJournal(slot.saved, {
    id,
    series: id,
    change({ deleted }) {
      gone = Boolean(deleted);
      return gone ? [] : [[id, slot]];
    },
  });
  if (gone) throw new Error(t`This sheet was deleted in another tab. The library can restore it.`);
  return id;
}
