/** Moves as short text: each is its place among the legal moves, in the order of their keys. */
import {
  applyMove,
  canonicalMove,
  copyState,
  legalMoves,
  moveKey,
  must,
  type GameState,
  type Move,
} from '../../engine';

const RADIX = 36;

const inOrder = (state: GameState) =>
  legalMoves(state)
    .map((move) => ({ move, key: moveKey(move) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

export function packMoves(start: GameState, moves: readonly Move[]): string {
  const state = copyState(start);
  return moves
    .map((move) => {
      const wanted = moveKey(canonicalMove(state, move));
      const place = inOrder(state).findIndex(({ key }) => key === wanted);
      if (place < 0) throw new Error(`This move is not legal: ${wanted}`);
      applyMove(state, move);
      return place.toString(RADIX);
    })
    .join(' ');
}

/** The first `count` moves, and the position after them. */
export function unpackMoves(start: GameState, packed: string, count?: number) {
  const state = copyState(start);
  const moves = packed
    .split(' ')
    .filter(Boolean)
    .slice(0, count)
    .map((place) => {
      const { move } = must(inOrder(state)[parseInt(place, RADIX)], 'move');
      applyMove(state, move);
      return move;
    });
  return { moves, state };
}
