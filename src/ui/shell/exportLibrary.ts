import { libraryTexts } from '../../records/library';
import { damagedText, gatherLibrary, resultsCsv } from '../../store/library/exporting';
import { readEntry } from '../../store/library/entries';
import type { Row } from '../../store/library/stored';
import { download, exportGame, exportSheet, today } from './download';

/** Returns how many saves were too damaged to go in. */
export async function exportLibrary(): Promise<number> {
  const { records, damaged } = await gatherLibrary();
  libraryTexts(records).forEach((text, part, parts) =>
    download(`carnegie-library-${today()}${parts.length > 1 ? `-part-${part + 1}` : ''}.json`, text),
  );
  return damaged;
}

export const exportResults = (rows: readonly Row[]): void =>
  download(`carnegie-results-${today()}.csv`, resultsCsv(rows), 'text/csv');

/** Downloads what is kept under an id, whatever state it is in. Returns whether it was sound. */
export async function exportEntry(id: string): Promise<boolean> {
  const opened = await readEntry(id);
  if (opened.status !== 'open') download(`carnegie-damaged-save-${today()}.json`, await damagedText(id));
  else if (opened.entry.kind === 'game') exportGame(opened.entry.game.record);
  else exportSheet(opened.entry.sheet);
  return opened.status === 'open';
}
