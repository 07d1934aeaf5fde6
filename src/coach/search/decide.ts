/** One decision at full effort: a wide search of the turn, then a race between its best plans. */
import {
  ACTIONS,
  randomFrom,
  seenCards,
  withDeck,
  type Action,
  type GameState,
  type Random,
  type View,
} from '../../engine';
import { sampleGame } from '../deck';
import type { SearchContext } from '../evaluation/evaluator';
import type { Candidate } from './beam';
import { afterChoice, bestTurn, playOut } from './playout';
import { race, type Placed } from './race';
import { searchTurn } from './turn';

/** Called with the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** The beam gets one line wider for each this much effort. */
const EFFORT_A_LINE = 500;
const WIDEST = 12;
const FINALISTS = 6;
/** How many rounds past this one a trial plays. */
const ROUNDS_AHEAD = { turn: 2, choice: 1 };
/** With less effort than this, actions are compared on this round alone. */
const EFFORT_TO_LOOK_AHEAD = 1000;

/** Sample number n is the same for the same face-up table, whatever the hidden cards are. */
export function sampleOf(view: View, sample: number): { game: GameState; random: Random } {
  const random = randomFrom([sample, view.round, view.neutralDonations, seenCards(view)].join(' '));
  return { game: sampleGame(view, random), random };
}

/** Never 1, as a reason needs a second plan to compare with. */
const widthFor = (effort: number): number =>
  Math.max(2, Math.min(WIDEST, Math.floor(effort / EFFORT_A_LINE)));

function budgetOf(context: SearchContext, effort: number, progress?: Progress): [number, () => void] {
  const start = context.judged;
  return [start + effort, () => progress?.(Math.min(1, (context.judged - start) / effort))];
}

/** All four actions, best first. */
export function rankActions(
  context: SearchContext,
  view: View,
  effort: number,
  progress?: Progress,
): Placed<Action>[] {
  const rounds = effort < EFFORT_TO_LOOK_AHEAD ? 0 : ROUNDS_AHEAD.choice;
  const runners = ACTIONS.map((action) => ({
    option: action,
    trial(sample: number) {
      const { game, random } = sampleOf(view, sample);
      const { state, luck } = afterChoice(game, action);
      return playOut(context, bestTurn(context, state), rounds, random) - luck;
    },
  }));
  return race(context, runners, ...budgetOf(context, effort, progress));
}

/** The best ways to finish the turn, best first. */
export function rankTurns(
  context: SearchContext,
  view: View,
  effort: number,
  progress?: Progress,
): Placed<Candidate>[] {
  const budget = budgetOf(context, effort, progress);
  const lines = searchTurn(context, sampleOf(view, 0).game, widthFor(effort)).slice(0, FINALISTS);
  const runners = lines.map((line) => ({
    option: line,
    prior: line.value,
    trial(sample: number) {
      const { game, random } = sampleOf(view, sample);
      return playOut(
        context,
        { state: withDeck(line.state, game.deck), value: line.value },
        ROUNDS_AHEAD.turn,
        random,
      );
    },
  }));
  return race(context, runners, ...budget);
}
