import { applyMove, copyState, type GameState, type Move } from '../../engine';
import { moveWords } from '../moves';

/** A move, and what it is called in the position that it is made in. */
export interface PlanStep {
  move: Move;
  words: string;
}

/** The last move is not played, so `from` needs a deck only if an earlier one turns a card. */
export function stepsOf(from: GameState, moves: readonly Move[]): PlanStep[] {
  const state = copyState(from);
  return moves.map((move, index) => {
    const words = moveWords(state, move);
    if (index < moves.length - 1) applyMove(state, move);
    return { move, words };
  });
}
