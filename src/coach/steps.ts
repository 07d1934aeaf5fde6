import { applyMove, copyState, type GameState, type Move } from '../engine';
import { moveWords } from '../words';

/** A move, and what it is called in the position that it is made in. */
export interface PlanStep {
  move: Move;
  words: string;
}

export function stepsOf(from: GameState, moves: readonly Move[]): PlanStep[] {
  const state = copyState(from);
  return moves.map((move) => {
    const words = moveWords(state, move);
    applyMove(state, move);
    return { move, words };
  });
}
