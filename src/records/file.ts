import { readGame, type Game } from './game';
import { accept, isObject, refuse, type Problem, type Result } from './result';
import { readSheet, type SheetRecord } from './sheet';

const MB = 1024 * 1024;
export const MAX_RECORD_BYTES = MB;
export const MAX_LIBRARY_BYTES = 200 * MB;

export const RECORD_TOO_LARGE = 'This file is too large: a game record or a score sheet may be at most 1 MB.';

/** JSON starts with an ASCII character, so its first two bytes tell the encoding, with a byte-order mark or without. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

export function parseJson(bytes: Uint8Array): Result<unknown> {
  const text = decodeText(bytes).trim();
  if (text === '') return refuse('This file is empty.');
  try {
    return accept(JSON.parse(text));
  } catch (error) {
    if (!/^[{[]/.test(text)) return refuse('This file is not JSON, so it is not a Carnegie Solo file.');
    return refuse(
      `This file is cut off or damaged: its JSON does not read to the end (${(error as Error).message}).`,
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
  if (kind === 'carnegie-library')
    return refuse('This is a whole library, not one game record or score sheet.');
  return refuse(
    'This is not a Carnegie Solo file: its "kind" is neither "carnegie-game" nor "carnegie-sheet".',
  );
}

export function readScorableFile(bytes: Uint8Array): ScorableResult {
  if (bytes.length > MAX_RECORD_BYTES) return refuse(RECORD_TOO_LARGE);
  const json = parseJson(bytes);
  return json.ok ? readScorable(json.value) : json;
}
