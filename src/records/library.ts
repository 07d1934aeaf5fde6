import * as v from 'valibot';
import {
  decodeText,
  MAX_LIBRARY_BYTES,
  MAX_RECORD_BYTES,
  parseJson,
  readScorable,
  RECORD_TOO_LARGE,
  type ScorableResult,
} from './file';
import type { GameRecord } from './game';
import { checkHeader, FORMAT_VERSION } from './header';
import { accept, fields, isObject, parse, refuse, type Result } from './result';
import type { SheetRecord } from './sheet';

const KIND = 'carnegie-library';

export const FILE_TOO_LARGE =
  'This file is too large: a library may be at most 200 MB, and a game record or a score sheet 1 MB.';

/** What a file holds, still to be read one by one with `readItem`. */
export interface Contents {
  library: boolean;
  items: { label: string; input: unknown }[];
}

const items = v.optional(v.array(v.unknown()), []);
const librarySchema = fields({ games: items, sheets: items });

/** Opens a game record, a score sheet or a library. */
export function readContents(bytes: Uint8Array): Result<Contents> {
  if (bytes.length > MAX_LIBRARY_BYTES) return refuse(FILE_TOO_LARGE);
  const large = bytes.length > MAX_RECORD_BYTES;
  if (large && !decodeText(bytes).includes(KIND)) return refuse(RECORD_TOO_LARGE);
  const json = parseJson(bytes);
  if (!json.ok) return json;
  const input = json.value;
  if (!isObject(input) || input.kind !== KIND)
    return large ? refuse(RECORD_TOO_LARGE) : accept({ library: false, items: [{ label: 'File', input }] });

  const header = checkHeader(input, KIND);
  if (!header.ok) return header;
  const library = parse(librarySchema, input);
  if (!library.ok) return library;
  const labelled = (list: unknown[], noun: string) =>
    list.map((input, index) => ({ label: `${noun} ${index + 1}`, input }));
  const { games, sheets } = library.value;
  return accept({ library: true, items: [...labelled(games, 'Game'), ...labelled(sheets, 'Score sheet')] });
}

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const recordText = (record: GameRecord | SheetRecord): string => `${JSON.stringify(record)}\n`;

/** A record in a library has the same limit as one in a file of its own. */
export function readItem(input: unknown): ScorableResult {
  const item = readScorable(input);
  if (!item.ok) return item;
  const record = item.value.kind === 'game' ? item.value.game.record : item.value.sheet;
  return byteLength(recordText(record)) > MAX_RECORD_BYTES ? refuse(RECORD_TOO_LARGE) : item;
}

/** The text of one library file, or of several when one would be too large to import. */
export function libraryTexts(records: readonly (GameRecord | SheetRecord)[], limit = MAX_LIBRARY_BYTES) {
  const texts: string[] = [];
  let games: string[] = [];
  let sheets: string[] = [];
  const text = () =>
    `{"kind":"${KIND}","version":${FORMAT_VERSION},"games":[\n${games.join(',')}],"sheets":[\n${sheets.join(',')}]}\n`;
  const emptySize = text().length;
  let size = emptySize;
  for (const record of records) {
    const line = recordText(record);
    const bytes = byteLength(line) + 1;
    if (size > emptySize && size + bytes > limit) {
      texts.push(text());
      [games, sheets, size] = [[], [], emptySize];
    }
    (record.kind === 'carnegie-game' ? games : sheets).push(line);
    size += bytes;
  }
  return [...texts, text()];
}
