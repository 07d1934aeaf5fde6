import * as v from 'valibot';
import {
  applyMove,
  checkMove,
  dealFault,
  DIFFICULTIES,
  POOLS,
  startGame,
  type GameState,
  type Move,
  type Setup,
} from '../engine';
import { DEAL_FAULTS, refusalWords, roundName } from '../words';
import { checkHeader, FORMAT_VERSION, knownEdition } from './header';
import { MAX_MOVES } from './limits';
import { readMove } from './moves';
import { accept, fields, parse, refuse, type Problem, type Result } from './result';

export { MAX_MOVES };

/** Why a game is counted apart from unassisted ones. */
export const ASSISTS = ['rewind', 'repeat', 'hint', 'tile', 'guide'] as const;
export type Assist = (typeof ASSISTS)[number];

/** What the app adds to a record. None of it changes the replay. */
export interface GameNotes {
  id?: string;
  name?: string;
  seed?: string;
  /** ISO 8601. */
  createdAt?: string;
  updatedAt?: string;
  assisted?: Assist[];
  resigned?: boolean;
  /** Someone else played it, such as the coach or a friend, so it is in no statistics. */
  guest?: boolean;
}

export interface GameRecord extends Setup, GameNotes {
  kind: 'carnegie-game';
  version: typeof FORMAT_VERSION;
  moves: Move[];
}

export const newRecord = (setup: Setup, notes: GameNotes = {}, moves: Move[] = []): GameRecord => {
  const { edition, difficulty, pool, options, deal } = setup;
  return {
    kind: 'carnegie-game',
    version: FORMAT_VERSION,
    edition,
    difficulty,
    pool,
    options,
    ...notes,
    deal,
    moves,
  };
};

/** Another program may use these names for something else, so a note that does not fit is dropped. */
export const note = <S extends v.GenericSchema>(schema: S) => v.fallback(v.optional(schema), undefined);
export const dateNote = note(
  v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
);

const notesSchema = v.object({
  id: note(v.pipe(v.string(), v.nonEmpty())),
  name: note(v.string()),
  seed: note(v.string()),
  createdAt: dateNote,
  updatedAt: dateNote,
  assisted: note(
    v.pipe(
      v.array(v.unknown()),
      v.transform((marks) => ASSISTS.filter((mark) => marks.includes(mark))),
    ),
  ),
  resigned: note(v.boolean()),
  guest: note(v.boolean()),
});

const texts = v.array(v.string());
const gameSchema = fields({
  edition: knownEdition,
  difficulty: v.picklist(DIFFICULTIES),
  pool: v.picklist(POOLS),
  options: v.optional(
    fields({ andrewSkipsTwins: v.optional(v.boolean()), actionChoiceTile: v.optional(v.boolean()) }),
    {},
  ),
  deal: fields({ timeline: texts, departments: v.array(v.number()), neutralCards: texts, deck: texts }),
  moves: v.array(v.unknown()),
});

export interface Game {
  record: GameRecord;
  /** After the record's last move. */
  state: GameState;
}

/** When a move is the cause of a refusal, `upTo` is the game as far as the move before. */
export type GameResult = { ok: true; value: Game } | { ok: false; error: Problem; upTo?: Game };

function legalMove(state: GameState, input: unknown): Result<Move> {
  const move = readMove(state, input);
  const reason = move.ok && checkMove(state, move.value);
  return reason ? refuse(refusalWords(state, move.value, reason)) : move;
}

/** Checks a parsed record from end to end, by replaying it. */
export function readGame(input: unknown): GameResult {
  const header = checkHeader(input, 'carnegie-game');
  if (!header.ok) return header;
  const parsed = parse(gameSchema, input);
  if (!parsed.ok) return parsed;
  const { moves, ...setup } = parsed.value;
  if (moves.length > MAX_MOVES) return refuse(`This record has ${moves.length} moves. The limit is 5,000.`);
  const fault = dealFault(setup);
  if (fault) return refuse(`The rules could not have produced this deal. ${DEAL_FAULTS[fault]}`);

  const notes = Object.entries(v.parse(notesSchema, input)).filter(([, value]) => value !== undefined);
  const game = { record: newRecord(setup, Object.fromEntries(notes)), state: startGame(setup) };
  for (const [index, raw] of moves.entries()) {
    const move = legalMove(game.state, raw);
    if (!move.ok)
      return { ...refuse(`${roundName(game.state.round)}: ${move.error.message}`, index), upTo: game };
    applyMove(game.state, move.value);
    game.record.moves.push(move.value);
  }
  return accept(game);
}
