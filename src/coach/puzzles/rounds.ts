import { applyMove, copyState, type GameState, type Move } from '../../engine';

export interface PlayedRound {
  start: GameState;
  moves: Move[];
}

/** A play cut into its rounds. There is always at least one. */
export function roundsOf(start: GameState, moves: readonly Move[]): PlayedRound[] {
  const state = copyState(start);
  let current: PlayedRound = { start, moves: [] };
  const rounds = [current];
  for (const move of moves) {
    if (state.round !== current.start.round) rounds.push((current = { start: copyState(state), moves: [] }));
    current.moves.push(move);
    applyMove(state, move);
  }
  return rounds;
}

export function stateAfter(start: GameState, moves: readonly Move[]): GameState {
  const state = copyState(start);
  for (const move of moves) applyMove(state, move);
  return state;
}
