/** The one loop that plays a list of moves from a setup. Files, saves, the table and the coach all use it. */
import {
  applyMove,
  canonicalMove,
  checkMove,
  startGame,
  type GameState,
  type Move,
  type Setup,
  type Table,
} from '../engine';
import type { Problem } from './problems';
import { accept, refuse, type Result } from './result';

export interface Replay {
  /** After the last move that could be played. */
  state: GameState;
  /** Those that were played, in their canonical form. */
  moves: Move[];
  /** Why the next could not be. */
  problem?: Problem;
}

/** Plays a legal move, and returns the position after it. */
export type Advance = (state: GameState, move: Move) => GameState;

function inPlace(state: GameState, move: Move): GameState {
  applyMove(state, move);
  return state;
}

function legal(table: Table, played: Move): Result<Move> {
  const reason = checkMove(table, played);
  return reason ? refuse({ code: 'illegalMove', table, played, reason }) : accept(played);
}

/** `read` makes a canonical move of each input, in the position that it is played in. */
export function replayInputs<Input>(
  setup: Setup,
  inputs: readonly Input[],
  read: (table: Table, input: Input) => Result<Move>,
  advance: Advance = inPlace,
): Replay {
  let state = startGame(setup);
  const moves: Move[] = [];
  for (const input of inputs) {
    const formed = read(state, input);
    const move = formed.ok ? legal(state, formed.value) : formed;
    if (!move.ok) return { state, moves, problem: { ...move.error, move: moves.length, round: state.round } };
    state = advance(state, move.value);
    moves.push(move.value);
  }
  return { state, moves };
}

/** A setup and its moves: the least that makes a game. */
export type Played = Setup & { moves: readonly Move[] };

/** To keep the positions on the way, pass an `advance` that copies. */
export const replay = (game: Played, advance?: Advance): Replay =>
  replayInputs(game, game.moves, (table, move) => accept(canonicalMove(table, move)), advance);

/** Replays a game that was checked before, so that an illegal move is a fault of the program. */
export function replayChecked(game: Played, advance?: Advance): Replay {
  const replayed = replay(game, advance);
  if (replayed.problem) throw new Error(`Move ${replayed.moves.length} of this game is illegal.`);
  return replayed;
}

export const MAX_MOVES = 5000;
