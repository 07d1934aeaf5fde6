import * as v from 'valibot';
import { DIFFICULTIES, POOLS, scoreSheet, scoreTable, type Score } from '../engine';
import {
  ASSISTS,
  readScorable,
  type Game,
  type GameRecord,
  type Result,
  type Scorable,
  type SheetRecord,
} from '../records';
import { deckPrint, setupPrint, sheetPrint } from '../records/identity';
import { accept, isObject, refuse } from '../records/result';

/** The version of all that the browser keeps. Every later release must read this one. */
export const STORED_VERSION = 1;

export type AnyRecord = GameRecord | SheetRecord;

/** A record as it is kept. `writer` and `revision` together name one state of its moves. */
export interface Saved<R = AnyRecord> {
  stored: typeof STORED_VERSION;
  writer: string;
  revision: number;
  record: R;
}

const side = v.object({ total: v.number(), lines: v.record(v.string(), v.number()) });
const date = v.pipe(v.string(), v.isoTimestamp());
const summary = {
  stored: v.literal(STORED_VERSION),
  id: v.string(),
  name: v.optional(v.string()),
  createdAt: date,
  updatedAt: date,
  /** Of a game's setup, or of all that is on a sheet. */
  print: v.string(),
  result: v.picklist(['playing', 'won', 'lost', 'shared', 'resigned']),
  you: side,
  andrew: side,
};
const rowSchema = v.variant('kind', [
  v.object({
    ...summary,
    kind: v.literal('game'),
    difficulty: v.picklist(DIFFICULTIES),
    pool: v.picklist(POOLS),
    deck: v.string(),
    round: v.number(),
    moves: v.number(),
    assisted: v.array(v.picklist(ASSISTS)),
    guest: v.boolean(),
  }),
  v.object({ ...summary, kind: v.literal('sheet') }),
]);

/** All that lists and statistics need, so that they replay nothing. */
export type Row = v.InferOutput<typeof rowSchema>;
export type GameRow = Extract<Row, { kind: 'game' }>;
export const isRow = (value: unknown): value is Row => v.is(rowSchema, value);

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
  return v.is(date, iso) ? iso : now();
}

const summaryOf = (id: string, record: AnyRecord, { you, andrew, winner }: Score) =>
  ({
    stored: STORED_VERSION,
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
      print: sheetPrint(item.sheet),
    };
  const { record, state } = item.game;
  return {
    ...summaryOf(id, record, scoreTable(state)),
    ...(state.step !== 'over' && { result: record.resigned ? 'resigned' : 'playing' }),
    kind: 'game',
    print: setupPrint(record),
    difficulty: record.difficulty,
    pool: record.pool,
    deck: deckPrint(record),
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
  return { saved: { stored: STORED_VERSION, writer, revision, record }, row };
}

/** Checks the wrapping only. `readSaved` checks the record too. */
export const isSaved = (value: unknown): value is Saved<Record<string, unknown>> =>
  isObject(value) &&
  value.stored === STORED_VERSION &&
  typeof value.writer === 'string' &&
  typeof value.revision === 'number' &&
  isObject(value.record);

export type Entry = Scorable & Stamp;

export function readSaved(saved: unknown): Result<Entry> {
  if (!isSaved(saved)) {
    const later = isObject(saved) && Number(saved.stored) > STORED_VERSION;
    return refuse(
      later ? 'A later release saved it. Update Carnegie Solo to open it.' : 'It is not laid out as a save.',
    );
  }
  const item = readScorable(saved.record);
  return item.ok ? accept({ ...item.value, writer: saved.writer, revision: saved.revision }) : item;
}
