/** A weak player, for the positions that people really ask the coach about. */
import { anyOf } from '../../src/coach/deck';
import type { SearchContext } from '../../src/coach/evaluation/evaluator';
import { DONE, movesOf } from '../../src/coach/search/beam';
import { bestTurn } from '../../src/coach/search/playout';
import { applyMove, listMoves, type GameState, type Move, type Random } from '../../src/engine';
import { chance } from './variants';

/**
 * Plays the rest of a round in place, short of the `done` that ends it. The action is picked at random. Each
 * move of the coach's quick plan, with the chance `slip`, gives way to any other of its kind or is forgotten.
 */
export function carelessRound(
  context: SearchContext,
  state: GameState,
  slip: number,
  random: Random,
): Move[] {
  const moves: Move[] = [];
  const play = (move: Move) => {
    applyMove(state, move);
    moves.push(move);
  };
  if (state.step === 'choice') play(anyOf(listMoves(state, 'chooseAction'), random));
  for (let plan = movesOf(bestTurn(context, state)), move; (move = plan.shift());) {
    if (move.type === 'done' || move.type === 'sellGoods' || !chance(random, slip)) play(move);
    else {
      const forgets = state.round > 0 && chance(random, 0.25);
      if (forgets && state.step === 'activation') break;
      play(forgets ? DONE : anyOf(listMoves(state, move.type), random));
      plan = movesOf(bestTurn(context, state));
    }
  }
  return moves;
}
