import * as v from 'valibot';
import { recordOf } from '../engine';
import { MAX_LIBRARY_BYTES, MAX_RECORD_BYTES, readScorable, type ScorableResult } from './file';
import type { GameRecord } from './game';
import { decodeText, encodingOf, parseJson } from './json';
import type { Problem } from './problems';
import { accept, refuse, type Result } from './result';
import { between, fields, parse, text } from './schema';
import type { SheetRecord } from './sheet';
import { kindOf, latestForm } from './versions';

const KIND = 'carnegie-library';
const NAMES_KIND = new RegExp(KIND, 'i');
/** Each game and sheet has its own version, so an older copy of the app still imports those that it can read. */
const LIBRARY_VERSION = 1;

const LISTS = ['games', 'sheets', 'data'] as const;

/** Where in a file something is. A library's games and sheets each count from 1. */
export type ItemPlace = { list: 'file' } | { list: (typeof LISTS)[number]; number: number };

/** One value of a feature's own data. The feature checks `value`, by its `version`, when it reads it. */
export interface DataRecord {
  topic: string;
  key: string;
  version: number;
  updatedAt: string;
  value: unknown;
}

export type LibraryRecord = GameRecord | SheetRecord | DataRecord;

/** What a file holds, still to be read one by one with `readItem` or `readData`. */
export interface Contents {
  library: boolean;
  items: { place: ItemPlace; input: unknown }[];
}

const items = v.optional(v.array(v.unknown()), []);
// Another program may have a field called `data`, so one that is no list is ignored.
const librarySchema = v.intersect([
  fields({ games: items, sheets: items }),
  v.object({ data: v.fallback(items, []) }),
]);

/** How much of a large file is looked at before any more is read. */
const HEAD_BYTES = 64 * 1024;

/** Why a file cannot be a library, as far as that shows without holding all of it in memory. */
export async function faultAtAGlance(file: Blob): Promise<Problem | undefined> {
  if (file.size > MAX_LIBRARY_BYTES) return { code: 'fileTooLarge' };
  if (file.size <= MAX_RECORD_BYTES) return undefined;
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const start = parseJson(head);
  if (!start.ok && (start.error.code === 'notJson' || start.error.code === 'badSyntax')) return start.error;
  if (decodeText(head).trimStart().startsWith('[')) return { code: 'recordTooLarge' };
  const overlap = 2 * KIND.length;
  for (let at = 0; at < file.size; at += MAX_RECORD_BYTES) {
    const piece = await file.slice(at, at + MAX_RECORD_BYTES + overlap).arrayBuffer();
    if (NAMES_KIND.test(new TextDecoder(encodingOf(head)).decode(piece))) return undefined;
  }
  return { code: 'recordTooLarge' };
}

/** Opens a game record, a score sheet or a library. */
export function readContents(bytes: Uint8Array): Result<Contents> {
  if (bytes.length > MAX_LIBRARY_BYTES) return refuse({ code: 'fileTooLarge' });
  const large = bytes.length > MAX_RECORD_BYTES;
  const json = parseJson(bytes);
  if (!json.ok) return json;
  const input = json.value;
  if (kindOf(input) !== KIND)
    return large
      ? refuse({ code: 'recordTooLarge' })
      : accept({ library: false, items: [{ place: { list: 'file' }, input }] });

  const file = latestForm(input, KIND);
  const library = file.ok ? parse(librarySchema, file.value) : file;
  if (!library.ok) return library;
  const placed = LISTS.flatMap((list) =>
    library.value[list].map((input, index) => ({ place: { list, number: index + 1 }, input })),
  );
  return accept({ library: true, items: placed });
}

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const recordText = (record: LibraryRecord): string => `${JSON.stringify(record)}\n`;

/** A record in a library has the same limit as one in a file of its own. */
export function readItem(input: unknown): ScorableResult {
  const item = readScorable(input);
  if (!item.ok) return item;
  const record = item.value.kind === 'game' ? item.value.game.record : item.value.sheet;
  return byteLength(recordText(record)) > MAX_RECORD_BYTES ? refuse({ code: 'recordTooLarge' }) : item;
}

const dataSchema = v.object({
  topic: v.pipe(
    text(1, 100),
    v.transform((topic) => topic.replaceAll(':', '.')),
  ),
  key: text(0, 1000),
  version: between(1),
  updatedAt: text(1, 100),
  value: v.unknown(),
});

export function readData(input: unknown): Result<DataRecord> {
  const data = parse(dataSchema, input);
  return data.ok && byteLength(recordText(data.value)) > MAX_RECORD_BYTES
    ? refuse({ code: 'recordTooLarge' })
    : data;
}

const listOf = (record: LibraryRecord) =>
  'topic' in record ? 'data' : record.kind === 'carnegie-game' ? 'games' : 'sheets';

const noLines = () => recordOf(LISTS, (): string[] => []);

function libraryText(lines: ReturnType<typeof noLines>): string {
  const lists = LISTS.map((list) => `"${list}":[\n${lines[list].join(',')}]`);
  return `{"kind":"${KIND}","version":${LIBRARY_VERSION},${lists.join(',')}}\n`;
}

/** The text of one library file, or of several when one would be too large to import. */
export function libraryTexts(records: readonly LibraryRecord[], limit = MAX_LIBRARY_BYTES): string[] {
  const texts: string[] = [];
  let lines = noLines();
  const emptySize = libraryText(lines).length;
  let size = emptySize;
  for (const record of records) {
    const line = recordText(record);
    const bytes = byteLength(line) + 1;
    if (size > emptySize && size + bytes > limit) {
      texts.push(libraryText(lines));
      [lines, size] = [noLines(), emptySize];
    }
    lines[listOf(record)].push(line);
    size += bytes;
  }
  return [...texts, libraryText(lines)];
}
