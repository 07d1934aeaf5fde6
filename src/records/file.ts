import { readGame, type Game } from './game';
import type { Problem } from './problems';
import { accept, refuse, type Result } from './result';
import { isObject } from './schema';
import { readSheet, type SheetRecord } from './sheet';

const MB = 1024 * 1024;
export const MAX_RECORD_BYTES = MB;
export const MAX_LIBRARY_BYTES = 200 * MB;

/** JSON starts with an ASCII character, so its first two bytes tell the encoding, with a byte-order mark or without. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

export function parseJson(bytes: Uint8Array): Result<unknown> {
  const text = decodeText(bytes).trim();
  if (text === '') return refuse({ code: 'empty' });
  try {
    return accept(JSON.parse(text));
  } catch (error) {
    return refuse(
      /^[{[]/.test(text) ? { code: 'brokenJson', detail: (error as Error).message } : { code: 'notJson' },
    );
  }
}

export type Scorable = { kind: 'game'; game: Game } | { kind: 'sheet'; sheet: SheetRecord };
export type ScorableResult = { ok: true; value: Scorable } | { ok: false; error: Problem; upTo?: Game };

/** Reads a parsed game record or score sheet, whichever it is. */
export function readScorable(input: unknown): ScorableResult {
  const kind = isObject(input) ? input.kind : undefined;
  if (kind === 'carnegie-game') {
    const game = readGame(input);
    return game.ok ? accept({ kind: 'game', game: game.value }) : game;
  }
  if (kind === 'carnegie-sheet') {
    const sheet = readSheet(input);
    return sheet.ok ? accept({ kind: 'sheet', sheet: sheet.value }) : sheet;
  }
  return refuse({ code: kind === 'carnegie-library' ? 'isLibrary' : 'unknownKind' });
}

export function readScorableFile(bytes: Uint8Array): ScorableResult {
  if (bytes.length > MAX_RECORD_BYTES) return refuse({ code: 'recordTooLarge' });
  const json = parseJson(bytes);
  return json.ok ? readScorable(json.value) : json;
}
