import { readGame, type Game } from './game';
import { parseJson } from './json';
import type { Problem } from './problems';
import { accept, refuse } from './result';
import { readSheet, type SheetRecord } from './sheet';
import { fieldOf } from './spelling';
import { kindOf } from './versions';

const MB = 1024 * 1024;
export const MAX_RECORD_BYTES = MB;
export const MAX_LIBRARY_BYTES = 200 * MB;

export type Scorable = { kind: 'game'; game: Game } | { kind: 'sheet'; sheet: SheetRecord };
export type ScorableResult = { ok: true; value: Scorable } | { ok: false; error: Problem; upTo?: Game };

/** Reads a parsed game record or score sheet, whichever it is. */
export function readScorable(input: unknown): ScorableResult {
  const kind = kindOf(input);
  if (kind === 'carnegie-game') {
    const game = readGame(input);
    return game.ok ? accept({ kind: 'game', game: game.value }) : game;
  }
  if (kind === 'carnegie-sheet') {
    const sheet = readSheet(input);
    return sheet.ok ? accept({ kind: 'sheet', sheet: sheet.value }) : sheet;
  }
  if (fieldOf(input, 'kind') === 'carnegie-box') return refuse({ code: 'isBox' });
  return refuse({ code: kind === 'carnegie-library' ? 'isLibrary' : 'unknownKind' });
}

export function readScorableFile(bytes: Uint8Array): ScorableResult {
  if (bytes.length > MAX_RECORD_BYTES) return refuse({ code: 'recordTooLarge' });
  const json = parseJson(bytes);
  return json.ok ? readScorable(json.value) : json;
}
