import * as v from 'valibot';
import { MAX_LIBRARY_BYTES, MAX_RECORD_BYTES, readScorable, type ScorableResult } from './file';
import type { GameRecord } from './game';
import { decodeText, parseJson } from './json';
import { accept, refuse, type Result } from './result';
import { fields, parse } from './schema';
import type { SheetRecord } from './sheet';
import { kindOf, latestForm } from './versions';

const KIND = 'carnegie-library';
/** Each game and sheet has its own version, so an older copy of the app still imports those that it can read. */
const LIBRARY_VERSION = 1;

/** Where in a file something is. A library's games and sheets each count from 1. */
export type ItemPlace = { list: 'file' } | { list: 'games' | 'sheets'; number: number };

/** What a file holds, still to be read one by one with `readItem`. */
export interface Contents {
  library: boolean;
  items: { place: ItemPlace; input: unknown }[];
}

const items = v.optional(v.array(v.unknown()), []);
const librarySchema = fields({ games: items, sheets: items });

/** Opens a game record, a score sheet or a library. */
export function readContents(bytes: Uint8Array): Result<Contents> {
  if (bytes.length > MAX_LIBRARY_BYTES) return refuse({ code: 'fileTooLarge' });
  const large = bytes.length > MAX_RECORD_BYTES;
  if (large && !decodeText(bytes).includes(KIND)) return refuse({ code: 'recordTooLarge' });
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
  const placed = (['games', 'sheets'] as const).flatMap((list) =>
    library.value[list].map((input, index) => ({ place: { list, number: index + 1 }, input })),
  );
  return accept({ library: true, items: placed });
}

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const recordText = (record: GameRecord | SheetRecord): string => `${JSON.stringify(record)}\n`;

/** A record in a library has the same limit as one in a file of its own. */
export function readItem(input: unknown): ScorableResult {
  const item = readScorable(input);
  if (!item.ok) return item;
  const record = item.value.kind === 'game' ? item.value.game.record : item.value.sheet;
  return byteLength(recordText(record)) > MAX_RECORD_BYTES ? refuse({ code: 'recordTooLarge' }) : item;
}

/** The text of one library file, or of several when one would be too large to import. */
export function libraryTexts(records: readonly (GameRecord | SheetRecord)[], limit = MAX_LIBRARY_BYTES) {
  const texts: string[] = [];
  let games: string[] = [];
  let sheets: string[] = [];
  const text = () =>
    `{"kind":"${KIND}","version":${LIBRARY_VERSION},"games":[\n${games.join(',')}],"sheets":[\n${sheets.join(',')}]}\n`;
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
