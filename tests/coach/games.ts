import { applyMove, copyState, startGame } from '../../src/engine';

/** The state before each move of a game. */
export function statesOf({ setup, moves }) {
  const state = startGame(setup);
  return moves.map((move) => {
    const before = copyState(state);
    applyMove(state, move);
    return before;
  });
}

/** Each round's first position and its moves, setup first. */
export function roundsOf(game) {
  const rounds = [];
  statesOf(game).forEach((start, index) =>
    (rounds[start.round] ??= { start, moves: [] }).moves.push(game.moves[index]),
  );
  return rounds;
}

export const every = (list, step) => list.filter((_, index) => index % step === 0);
