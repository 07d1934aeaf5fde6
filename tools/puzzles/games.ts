/** Whole games by a player with bad habits, which is where the puzzles' positions come from. */
import type { SearchContext } from '../../src/coach/evaluation/evaluator';
import { stateAfter } from '../../src/coach/puzzles/rounds';
import { DONE } from '../../src/coach/search/beam';
import { rankActions } from '../../src/coach/search/decide';
import { endingOf } from '../../src/coach/search/playout';
import {
  applyMove,
  copyState,
  must,
  ROUNDS,
  shuffled,
  startGame,
  viewOf,
  type Action,
  type GameState,
  type Move,
  type Random,
  type Setup,
} from '../../src/engine';
import { busiestAction, HABIT_NAMES, turnWithHabits, type HabitName } from './habits';

/** How one round is played. `lead` is what the coach expected at the end of the round before. */
export type Manner = (state: GameState, lead: number) => { habits: HabitName[]; action?: Action };

const quickAction = (context: SearchContext, state: GameState): Action =>
  must(rankActions(context, viewOf(state), { effort: 1 })[0], 'action').option;

/** The moves from a position to the end of a round. */
export function playRounds(
  context: SearchContext,
  start: GameState,
  lastRound: number,
  manner: Manner,
  random: Random,
): Move[] {
  const state = copyState(start);
  const moves: Move[] = [];
  const play = (move: Move) => {
    applyMove(state, move);
    moves.push(move);
  };
  for (let lead = 0; state.step !== 'over' && state.round <= lastRound; play(DONE)) {
    const { habits, action } = manner(state, lead);
    if (state.step === 'choice')
      play({ type: 'chooseAction', action: action ?? quickAction(context, state) });
    moves.push(...turnWithHabits(context, state, habits, random));
    lead = endingOf(context, state).value;
  }
  return moves;
}

export function playGame(context: SearchContext, setup: Setup, manner: Manner, random: Random) {
  const first = startGame(setup);
  const moves = playRounds(context, first, ROUNDS, manner, random);
  return { moves, state: stateAfter(first, moves) };
}

const HABITS_A_ROUND = 5;
/** The lead that the player is allowed in round 20, and how much more for each round before it. */
const SLACK = { last: 3, round: 1.2 };

/** Slips whenever it is well ahead, so that many games come down to the last round. `extra` allows it a larger lead. */
export const closeRun =
  (random: Random, extra = 0): Manner =>
  (state, lead) =>
    lead > extra + SLACK.last + SLACK.round * (ROUNDS - state.round)
      ? {
          habits: shuffled(HABIT_NAMES, random).slice(0, HABITS_A_ROUND),
          action: busiestAction(state, random),
        }
      : { habits: [] };
