/** Weakly played games, for measuring what the coach makes of them. */
import { anyOf } from '../../src/coach/deck';
import { newContext } from '../../src/coach/context';
import { DONE } from '../../src/coach/search/beam';
import {
  applyMove,
  dealGame,
  DIFFICULTIES,
  randomFrom,
  shuffled,
  startGame,
  type Move,
} from '../../src/engine';
import { newRecord, type GameRecord } from '../../src/records';
import { carelessRound } from '../fit/careless';
import { chance } from '../fit/variants';
import { busiestAction, HABIT_NAMES, turnWithHabits } from '../puzzles/habits';

/**
 * The player has one to four bad habits, and chooses the action for which most stand ready. In the setup and in a fifth
 * of the rounds it is careless instead: it chooses at random, and slips in 20% to 50% of its moves.
 */
export function weakGame(seed: string): GameRecord {
  const random = randomFrom(`weak:${seed}`);
  const pool = chance(random, 0.75) ? 'base' : 'expansion';
  const setup = dealGame({ seed, difficulty: anyOf(DIFFICULTIES, random), pool });
  const habits = shuffled(HABIT_NAMES, random).slice(0, 1 + random(4));
  const slip = (2 + random(4)) / 10;
  const [context, state] = [newContext(), startGame(setup)];
  const moves: Move[] = [];
  const play = (move: Move) => {
    applyMove(state, move);
    moves.push(move);
  };
  while (state.step !== 'over') {
    if (state.round === 0 || chance(random, 0.2)) moves.push(...carelessRound(context, state, slip, random));
    else {
      if (state.step === 'choice') play({ type: 'chooseAction', action: busiestAction(state, random) });
      moves.push(...turnWithHabits(context, state, habits, random));
    }
    play(DONE);
  }
  return newRecord(setup, {}, moves);
}
