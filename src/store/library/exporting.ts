import { ANDREW_LINES, YOUR_LINES } from '../../engine';
import { csvText, type CsvCell } from '../../records/csv';
import { isObject } from '../../records/spelling';
import { readSlot } from './database';
import { listLibrary, readEntry } from './entries';
import { recordIn, type AnyRecord, type Row } from './stored';

/** How many records are asked for together. */
const AT_ONCE = 100;

/** Every record that can be read, oldest first, and how many cannot. */
export async function gatherLibrary(): Promise<{ records: AnyRecord[]; damaged: number }> {
  const { rows, damaged } = await listLibrary();
  const records: AnyRecord[] = [];
  for (let end = rows.length; end > 0; end -= AT_ONCE) {
    const some = rows.slice(Math.max(0, end - AT_ONCE), end).reverse();
    for (const opened of await Promise.all(some.map(({ id }) => readEntry(id))))
      if (opened.status === 'open') records.push(recordIn(opened.entry));
  }
  return { records, damaged: damaged.length + rows.length - records.length };
}

/** Whatever is left of a damaged save. Its record comes unwrapped, so that it can be mended and opened. */
export async function damagedText(id: string): Promise<string> {
  const { saved, row } = await readSlot(id);
  const remains = isObject(saved) && isObject(saved.record) ? saved.record : (saved ?? row ?? null);
  return typeof remains === 'string' ? remains : JSON.stringify(remains);
}

const ofGame = (read: (row: Extract<Row, { kind: 'game' }>) => CsvCell) => (row: Row) =>
  row.kind === 'game' ? read(row) : undefined;

const lineColumns = (side: 'you' | 'andrew', lines: readonly string[]) =>
  Object.fromEntries(
    [...lines, 'adjustments'].map((line) => [`${side}.${line}`, (row: Row) => row[side].lines[line] ?? 0]),
  );

/** Spreadsheets rely on these. A new column goes last. */
const COLUMNS: Record<string, (row: Row) => CsvCell> = {
  id: (row) => row.id,
  name: (row) => row.name,
  kind: (row) => (row.kind === 'game' && row.guest ? 'guest' : row.kind),
  started: (row) => row.createdAt,
  lastPlayed: (row) => row.updatedAt,
  difficulty: ofGame((row) => row.difficulty),
  pool: ofGame((row) => row.pool),
  assisted: ofGame((row) => row.assisted.join(' ')),
  round: ofGame((row) => row.round),
  result: (row) => row.result,
  you: (row) => row.you.total,
  andrew: (row) => row.andrew.total,
  margin: (row) => row.you.total - row.andrew.total,
  ...lineColumns('you', YOUR_LINES),
  ...lineColumns('andrew', ANDREW_LINES),
};

export const resultsCsv = (rows: readonly Row[]): string =>
  csvText([Object.keys(COLUMNS), ...rows.map((row) => Object.values(COLUMNS).map((read) => read(row)))]);
