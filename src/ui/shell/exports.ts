import { dayOf } from '../../store/library/days';
import { damagedText, resultsCsv } from '../../store/library/exporting';
import { readEntry } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { download, exportGame, exportSheet } from './download';

export const exportResults = (rows: readonly Row[]): void =>
  download(`carnegie-results-${dayOf()}.csv`, resultsCsv(rows), 'text/csv');

/** Downloads what is kept under an id, whatever state it is in. */
export async function exportEntry(id: string): Promise<void> {
  const opened = await readEntry(id);
  if (opened.status === 'damaged') download(`carnegie-damaged-save-${dayOf()}.json`, await damagedText(id));
  if (opened.status !== 'open') return;
  if (opened.entry.kind === 'game') exportGame(opened.entry.game.record);
  else exportSheet(opened.entry.sheet);
}
