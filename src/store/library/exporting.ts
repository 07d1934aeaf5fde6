import { ANDREW_LINES, YOUR_LINES } from '../../engine';
import { csvText, type CsvCell } from '../../records/csv';
import { englishName, englishPlayer } from '../../records/englishNames';
import { libraryTexts, type DataRecord } from '../../records/library';
import { isObject } from '../../records/spelling';
import { isOfGame, readHeld, scanData, setAside } from './collections';
import { topicOfDamaged } from './damagedData';
import { readSlot } from './database';
import { listLibrary, readEntry } from './entries';
import { BATCH, type OnProgress } from './reading';
import { recordIn, type AnyRecord, type Row } from './stored';
import { formOf } from './topics';

export interface Gathered {
  /** Every game and sheet that can be read, oldest first. */
  records: AnyRecord[];
  data: DataRecord[];
  damaged: number;
  /** The disk did not answer for some of the library, or all of it. */
  unreadable: boolean;
}

export async function gatherLibrary(onProgress?: OnProgress): Promise<Gathered> {
  const { rows, damaged, unreadable } = await listLibrary();
  const gathered: Gathered = { records: [], data: [], damaged: damaged.length, unreadable };
  for (let end = rows.length; end > 0; end -= BATCH) {
    onProgress?.(rows.length - end, rows.length);
    const some = rows.slice(Math.max(0, end - BATCH), end).reverse();
    for (const opened of await Promise.all(some.map(({ id }) => readEntry(id)))) {
      if (opened.status === 'open') gathered.records.push(recordIn(opened.entry));
      if (opened.status === 'damaged') gathered.damaged++;
      if (opened.status === 'unreadable') gathered.unreadable = true;
    }
  }
  const ids = new Set(gathered.records.map(({ id }) => id));
  const { values, unreadable: dataUnreadable } = await scanData();
  for (const { topic, key, saved } of values) {
    const held = readHeld(saved, formOf(topic));
    if ('data' in held && (!isOfGame(held.data) || ids.has(key))) gathered.data.push(held.data);
    if (held.status !== 'damaged') continue;
    await setAside(topic, key, saved, formOf(topic));
    gathered.damaged++;
  }
  gathered.unreadable ||= dataUnreadable;
  return gathered;
}

/** Whatever is left of a damaged save. It comes in the form of a file, so that it can be mended and opened. */
export async function damagedText(id: string): Promise<string> {
  const { saved, row } = await readSlot(id);
  if (topicOfDamaged(id) && isObject(saved)) return libraryTexts([saved as unknown as DataRecord]).join('');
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
  name: englishName,
  kind: (row) => (row.kind === 'game' && row.guest ? 'guest' : row.kind),
  started: (row) => row.createdAt,
  lastPlayed: (row) => row.updatedAt,
  difficulty: (row) => row.difficulty,
  pool: ofGame((row) => row.pool),
  assisted: ofGame((row) => row.assisted.join(' ')),
  round: ofGame((row) => row.round),
  result: (row) => row.result,
  you: (row) => row.you.total,
  andrew: (row) => row.andrew.total,
  margin: (row) => row.you.total - row.andrew.total,
  ...lineColumns('you', YOUR_LINES),
  ...lineColumns('andrew', ANDREW_LINES),
  figures: (row) => (row.ownFigures ? 'own' : undefined),
  playedBy: ofGame(englishPlayer),
  'andrew.connections': (row) => row.andrew.lines.connections,
  houseRules: (row) => row.houseRules?.join(' '),
  rank: ofGame((row) => row.rank),
};

export const resultsCsv = (rows: readonly Row[]): string =>
  csvText([Object.keys(COLUMNS), ...rows.map((row) => Object.values(COLUMNS).map((read) => read(row)))]);
