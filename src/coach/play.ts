/** The coach as a player: it searches once for the action and once for the turn, and follows that plan. */
import {
  applyMove,
  must,
  ROUNDS,
  scoreTable,
  startGame,
  viewOf,
  type GameState,
  type Move,
  type Setup,
  type View,
  type Winner,
} from '../engine';
import { newContext, type Work } from './context';
import { DONE, movesOf } from './search/beam';
import { rankActions, rankTurns } from './search/decide';

export function assertInPlay(view: View): void {
  if (view.step === 'over') throw new Error('The game is over, so there is no move to make.');
}

/** The coach's moves from here up to the next that shows a card. */
export function planFor(view: View, work: Work = {}): Move[] {
  assertInPlay(view);
  if (view.step === 'choice')
    return [
      {
        type: 'chooseAction',
        action: must(rankActions(newContext(work.taste), view, work)[0], 'action').option,
      },
    ];
  return [...movesOf(must(rankTurns(newContext(work.taste), view, work)[0], 'plan').option), DONE];
}

/** Plays the rest of the round in place. The coach is shown only the view. */
export function playRound(state: GameState, work?: Work): Move[] {
  const moves: Move[] = [];
  for (const { round } = state; state.round === round && state.step !== 'over';) {
    for (const move of planFor(viewOf(state), work)) {
      applyMove(state, move);
      moves.push(move);
    }
  }
  return moves;
}

/** The coach's own game on a deal. */
export interface Par {
  moves: Move[];
  you: number;
  andrew: number;
  winner: Winner;
}

export function playPar(setup: Setup, { progress, ...work }: Work = {}): Par {
  const state = startGame(setup);
  const moves: Move[] = [];
  while (state.step !== 'over') {
    progress?.(state.round / (ROUNDS + 1));
    moves.push(...playRound(state, work));
  }
  const { you, andrew, winner } = scoreTable(state);
  return { moves, you: you.total, andrew: andrew.total, winner };
}
