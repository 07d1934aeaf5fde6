import {
  applyMove,
  canonicalMove,
  checkMove,
  scoreSheet,
  scoreTable,
  startGame,
  type Difficulty,
  type Pool,
  type Score,
} from '../../engine';
import type { Assist, Game, GameRecord, Result, Scorable, SheetRecord } from '../../records';
import { deckFingerprint, setupFingerprint, sheetFingerprint } from '../../records/identity';
import { isIntact, withChecksum, STORED_VERSION } from '../checksum';

export type AnyRecord = GameRecord | SheetRecord;

/** A record as it is kept. `writer` and `revision` together name one state of its moves. */
export interface Saved {
  writer: string;
  revision: number;
  record: AnyRecord;
}

interface Summary {
  id: string;
  name?: string;
  createdAt: string;
  updatedAt: string;
  /** Of a game's setup, or of all that is on a sheet. */
  print: string;
  result: 'playing' | 'won' | 'lost' | 'shared' | 'resigned';
  you: { total: number; lines: Record<string, number> };
  andrew: Summary['you'];
}

export interface GameRow extends Summary {
  kind: 'game';
  difficulty: Difficulty;
  pool: Pool;
  deck: string;
  round: number;
  moves: number;
  assisted: Assist[];
  guest: boolean;
}

/** All that lists and statistics need, so that they replay nothing. */
export type Row = GameRow | (Summary & { kind: 'sheet' });

export const isRow = (value: unknown): value is Row => isIntact(value) && 'print' in value;
export const isSaved = (value: unknown): value is Saved => isIntact(value) && 'record' in value;

/** What is kept under one id. It comes from the disk, so either part may be missing or damaged. */
export interface Slot {
  saved?: unknown;
  row?: unknown;
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 32).toString(32)).join('');

export const now = (): string => new Date().toISOString();

export const recordIn = (item: Scorable): AnyRecord => (item.kind === 'game' ? item.game.record : item.sheet);

const RESULTS = { you: 'won', andrew: 'lost', shared: 'shared' } as const;

/** A file may give a date in any form, and in any year. */
function timestamp(text = ''): string {
  const iso = new Date(text).toJSON();
  return /^\d{4}-/.test(iso) ? iso : now();
}

const summaryOf = (id: string, record: AnyRecord, { you, andrew, winner }: Score) =>
  ({
    id,
    name: record.name,
    createdAt: timestamp(record.createdAt),
    updatedAt: timestamp(record.updatedAt),
    result: RESULTS[winner],
    you: { total: you.total, lines: you.lines },
    andrew: { total: andrew.total, lines: andrew.lines },
  }) as const;

export const isFinished = ({ record, state }: Game): boolean =>
  state.step === 'over' || record.resigned === true;

export function rowOf(id: string, item: Scorable): Row {
  if (item.kind === 'sheet')
    return {
      ...summaryOf(id, item.sheet, scoreSheet(item.sheet)),
      kind: 'sheet',
      print: sheetFingerprint(item.sheet),
    };
  const { record, state } = item.game;
  return {
    ...summaryOf(id, record, scoreTable(state)),
    ...(state.step !== 'over' && { result: record.resigned ? 'resigned' : 'playing' }),
    kind: 'game',
    print: setupFingerprint(record),
    difficulty: record.difficulty,
    pool: record.pool,
    deck: deckFingerprint(record),
    round: state.round,
    moves: record.moves.length,
    assisted: record.assisted ?? [],
    guest: record.guest === true,
  };
}

export type Stamp = Pick<Saved, 'writer' | 'revision'>;

export const sameStamp = (a: Stamp, b: Stamp): boolean => a.writer === b.writer && a.revision === b.revision;

/** A slot for a game or a sheet, under this id whatever id it had, and dated if it was not. */
export function slotOf(id: string, item: Scorable, stamp?: Stamp): { saved: Saved; row: Row } {
  const row = rowOf(id, item);
  const { writer = randomId(), revision = 1 } = stamp ?? {};
  const record = { ...recordIn(item), id, createdAt: row.createdAt, updatedAt: row.updatedAt };
  return { saved: withChecksum({ writer, revision, record }), row: withChecksum(row) };
}

/** A record that was checked before, with the position that it ends in. Its moves come as a file's would, to compare with them. */
export function replayed(record: GameRecord): Game {
  const state = startGame(record);
  const moves = record.moves.map((move, index) => {
    if (checkMove(state, move)) throw new Error(`Its move ${index + 1} cannot be played.`);
    const canonical = canonicalMove(state, move);
    applyMove(state, move);
    return canonical;
  });
  return { record: { ...record, moves }, state };
}

export type LibraryEntry = Scorable & Stamp;

export function readSaved(saved: unknown): Result<LibraryEntry> {
  try {
    if (Object(saved).stored > STORED_VERSION)
      throw new Error('A later release saved it. Update Carnegie Solo to open it.');
    if (!isSaved(saved)) throw new Error('It was cut off or changed after it was saved.');
    const { record, writer, revision } = saved;
    // Scoring refuses a sheet of an unknown edition, as replaying does a game.
    if (record.kind === 'carnegie-sheet') scoreSheet(record);
    const item: Scorable =
      record.kind === 'carnegie-game'
        ? { kind: 'game', game: replayed(record) }
        : { kind: 'sheet', sheet: record };
    return { ok: true, value: { ...item, writer, revision } };
  } catch (error) {
    return { ok: false, error: { message: (error as Error).message } };
  }
}
