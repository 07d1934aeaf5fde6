import * as v from 'valibot';
import { setupOf, type GameState, type Move, type Setup } from '../engine';
import { readMove } from './moves';
import type { Naming } from './naming';
import type { Problem } from './problems';
import { MAX_MOVES, replayInputs } from './replay';
import { accept, refuse } from './result';
import { codesNote, commonNotes, fields, note, parse, readNotes } from './schema';
import { readSetup } from './setup';
import { latestForm, versionFor, type FormatVersion } from './versions';

/** Why a game is counted apart from unassisted ones. */
export const ASSISTS = ['rewind', 'repeat', 'hint', 'tile', 'guide'] as const;
export type Assist = (typeof ASSISTS)[number];

/** What the app adds to a record. None of it changes the replay. */
export interface GameNotes extends Naming {
  id?: string;
  seed?: string;
  /** ISO 8601. */
  createdAt?: string;
  updatedAt?: string;
  /** The day on the player's own calendar when the game began, as 2026-12-25. */
  begunOn?: string;
  /** The rank that its twists made when it began, which a later retuning of the ranks leaves as it is. */
  rank?: number;
  /** The id of the campaign's chapter that it is a try at. */
  chapter?: string;
  /** This many of its first moves were made for the player, who took the Company over from there. */
  takenOverAt?: number;
  assisted?: Assist[];
  resigned?: boolean;
  /** Someone else played it, such as the coach or a friend, so it is in no statistics. */
  guest?: boolean;
  /** The guest's name. */
  playedBy?: string;
  /** The guest is the coach, unless `playedBy` names another. */
  byCoach?: boolean;
}

export interface GameRecord extends Setup, GameNotes {
  kind: 'carnegie-game';
  version: FormatVersion;
  moves: Move[];
}

export const newRecord = (setup: Setup, notes: GameNotes = {}, moves: Move[] = []): GameRecord => {
  const { deal, ...rules } = setupOf(setup);
  return { kind: 'carnegie-game', version: versionFor(rules), ...rules, ...notes, deal, moves };
};

const NOTES = {
  ...commonNotes,
  seed: note(v.string()),
  begunOn: note(v.pipe(v.string(), v.isoDate())),
  rank: note(v.pipe(v.number(), v.integer())),
  chapter: note(v.string()),
  takenOverAt: note(v.pipe(v.number(), v.integer(), v.minValue(1))),
  assisted: codesNote(ASSISTS),
  resigned: note(v.boolean()),
  guest: note(v.boolean()),
  playedBy: note(v.string()),
  byCoach: note(v.boolean()),
};

const movesSchema = fields({ moves: v.array(v.unknown()) });

export interface Game {
  record: GameRecord;
  /** After the record's last move. */
  state: GameState;
}

/** When a move is the cause of a refusal, `upTo` is the game as far as the move before. */
export type GameResult = { ok: true; value: Game } | { ok: false; error: Problem; upTo?: Game };

/** Checks a parsed record from end to end, by replaying it. */
export function readGame(input: unknown): GameResult {
  const file = latestForm(input, 'carnegie-game');
  if (!file.ok) return file;
  const setup = readSetup(file.value);
  if (!setup.ok) return setup;
  const listed = parse(movesSchema, file.value);
  if (!listed.ok) return listed;
  const inputs = listed.value.moves;
  if (inputs.length > MAX_MOVES)
    return refuse({ code: 'tooManyMoves', count: inputs.length, limit: MAX_MOVES });

  const { state, moves, problem } = replayInputs(setup.value, inputs, readMove);
  const game = { record: newRecord(setup.value, readNotes(NOTES, file.value), moves), state };
  return problem ? { ...refuse(problem), upTo: game } : accept(game);
}
