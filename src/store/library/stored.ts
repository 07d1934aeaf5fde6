import { isEdition, ROUNDS, scoreSheet, scoreTable, TWISTS, type Score, type Twist } from '../../engine';
import type { Game, GameNotes, GameRecord, Result, Scorable, SheetRecord } from '../../records';
import { deckFingerprint, setupFingerprint, sheetFingerprint } from '../../records/identity';
import { dayOfSeed, namingOf } from '../../records/naming';
import { replay, replayChecked } from '../../records/replay';
import { accept, refuse } from '../../records/result';
import { withChecksum } from '../checksum';
import { latestStored } from '../versions';
import { now, randomId, type AnyRecord, type Row, type Saved, type SheetRow } from './rows';
import { rankOf } from './rungs';

export * from './rows';

export const recordIn = (item: Scorable): AnyRecord => (item.kind === 'game' ? item.game.record : item.sheet);

const RESULTS = { you: 'won', andrew: 'lost', shared: 'shared' } as const;

/** A file may give a date in any form, and in any year. */
function timestamp(text = ''): string {
  const iso = new Date(text).toJSON();
  return /^\d{4}-/.test(iso) ? iso : now();
}

const twistsOn = ({ twists }: AnyRecord): Twist[] => TWISTS.filter((twist) => twists?.[twist] !== undefined);

const summaryOf = (id: string, record: AnyRecord, { you, andrew, winner }: Score) =>
  ({
    id,
    ...namingOf(record),
    createdAt: timestamp(record.createdAt),
    updatedAt: timestamp(record.updatedAt),
    ...(record.figures && { ownFigures: true }),
    ...(record.twists && { houseRules: twistsOn(record) }),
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
    rank: record.twists && record.difficulty === 'expert' ? (record.rank ?? rankOf(record)) : undefined,
    chapter: record.chapter,
    takenOverAt: record.takenOverAt,
    pool: record.pool,
    deck: deckFingerprint(record),
    round: state.round,
    moves: record.moves.length,
    assisted: record.assisted ?? [],
    guest: record.guest === true,
    playedBy: record.playedBy,
    byCoach: record.byCoach,
    day: dayOfSeed(record.seed),
    begunOn: record.begunOn,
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
