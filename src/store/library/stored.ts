import {
  isEdition,
  ROUNDS,
  scoreSheet,
  scoreTable,
  type Difficulty,
  type Pool,
  type Score,
} from '../../engine';
import type { Assist, Game, GameNotes, GameRecord, Result, Scorable, SheetRecord } from '../../records';
import { deckFingerprint, setupFingerprint, sheetFingerprint } from '../../records/identity';
import { replay, replayChecked } from '../../records/replay';
import { accept, refuse } from '../../records/result';
import { withChecksum } from '../checksum';
import { latestStored } from '../versions';
import { dayOfSeed } from './days';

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
  /** It is scored with an owner's figures. */
  ownFigures?: boolean;
  /** A sheet is `playing` until it is declared finished. */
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
  playedBy?: string;
  /** The date of the deal of the day that it is. */
  day?: string;
}

export interface SheetRow extends Summary {
  kind: 'sheet';
  difficulty?: Difficulty;
  /** The round that the companion has reached, while it is running Andrew. */
  round?: number;
}

/** All that lists and statistics need, so that they replay nothing. */
export type Row = GameRow | SheetRow;

function holds(value: unknown, field: string): boolean {
  const stored = latestStored(value);
  return stored.ok && field in stored.value;
}

export const isRow = (value: unknown): value is Row => holds(value, 'print');
export const isSaved = (value: unknown): value is Saved => holds(value, 'record');

/** What is kept under one id. It comes from the disk, so either part may be missing or damaged. */
export interface Slot {
  saved?: unknown;
  row?: unknown;
  /** The disk did not answer, so nothing is known. */
  unreadable?: boolean;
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
    ...(record.figures && { ownFigures: true }),
    result: RESULTS[winner],
    you: { total: you.total, lines: you.lines },
    andrew: { total: andrew.total, lines: andrew.lines },
  }) as const;

export const isFinished = ({ record, state }: Game): boolean =>
  state.step === 'over' || record.resigned === true;

function sheetRow(id: string, sheet: SheetRecord): SheetRow {
  const { draft, difficulty, companion } = sheet;
  return {
    ...summaryOf(id, sheet, scoreSheet(sheet)),
    ...(draft && { result: 'playing' }),
    kind: 'sheet',
    print: sheetFingerprint(sheet),
    difficulty,
    round: draft && companion && companion.round <= ROUNDS ? companion.round : undefined,
  };
}

export function rowOf(id: string, item: Scorable): Row {
  if (item.kind === 'sheet') return sheetRow(id, item.sheet);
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
    playedBy: record.playedBy,
    day: dayOfSeed(record.seed),
  };
}

export type Stamp = Pick<Saved, 'writer' | 'revision'>;

export const sameStamp = (a: Stamp, b: Stamp): boolean => a.writer === b.writer && a.revision === b.revision;

/** A slot for a game or a sheet, under this id whatever id it had, and dated if it was not. */
export function slotOf(id: string, item: Scorable, stamp?: Stamp): { saved: Saved; row: Row } {
  const row = rowOf(id, item);
  const { writer = randomId(), revision = 1 } = stamp ?? {};
  const record = { ...recordIn(item), id, createdAt: row.createdAt, updatedAt: row.updatedAt };
  return { saved: withChecksum({ writer, revision, record }, record.version), row: withChecksum(row) };
}

/** A record that was checked before, with the position that it ends in. Its moves come as a file's would, to compare with them. */
export function replayed(record: GameRecord): Game {
  const { state, moves } = replayChecked(record);
  return { record: { ...record, moves }, state };
}

/** The same game or sheet, with some of its notes changed. */
export const withNotes = (item: Scorable, notes: GameNotes): Scorable =>
  item.kind === 'game'
    ? { kind: 'game', game: { ...item.game, record: { ...item.game.record, ...notes } } }
    : { kind: 'sheet', sheet: { ...item.sheet, ...notes } };

export type LibraryEntry = Scorable & Stamp;

export function readSaved(saved: unknown): Result<LibraryEntry> {
  const stored = latestStored(saved);
  if (!stored.ok) return stored;
  if (!('record' in stored.value)) return refuse({ code: 'saveDamaged' });
  const { record, writer, revision } = stored.value as unknown as Saved;
  if (!isEdition(record.edition)) return refuse({ code: 'savedByLater' });
  if (record.kind === 'carnegie-sheet') return accept({ kind: 'sheet', sheet: record, writer, revision });
  const { state, moves, problem } = replay(record);
  if (problem) return refuse({ code: 'saveUnplayable', index: moves.length });
  return accept({ kind: 'game', game: { record: { ...record, moves }, state }, writer, revision });
}
