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
import type { Mind } from '../evaluation/judge';
import type { Line } from './beam';
import { afterChoice, bestLine, playOut } from './playout';
import { race, type Placed } from './race';
import { searchTurn } from './turn';

/** Called with the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

export const TUNE = { depth: 2, choiceDepth: 1, perWidth: 500, maxWidth: 12, finalists: 6 };

/** Sample number n is the same for the same face-up table, whatever the hidden cards are. */
export function sampleOf(view: View, sample: number): { game: GameState; random: Random } {
  const random = randomFrom([sample, view.round, view.neutralDonations, seenCards(view)].join(' '));
  return { game: sampleGame(view, random), random };
}

export const widthFor = (effort: number): number =>
  Math.max(2, Math.min(TUNE.maxWidth, Math.floor(effort / TUNE.perWidth)));

function budgetOf(mind: Mind, effort: number, progress?: Progress): [number, () => void] {
  const start = mind.judged;
  return [start + effort, () => progress?.(Math.min(1, (mind.judged - start) / effort))];
}

/** All four actions, best first. */
export function rankActions(mind: Mind, view: View, effort: number, progress?: Progress): Placed<Action>[] {
  const rounds = effort < 1000 ? 0 : TUNE.choiceDepth;
  const runners = ACTIONS.map((action) => ({
    option: action,
    trial(sample: number) {
      const { game, random } = sampleOf(view, sample);
      const { state, luck } = afterChoice(game, action);
      return playOut(mind, bestLine(mind, state), rounds, random) - luck;
    },
  }));
  return race(mind, runners, ...budgetOf(mind, effort, progress));
}

/** The best ways to finish the turn, best first. */
export function rankLines(mind: Mind, view: View, effort: number, progress?: Progress): Placed<Line>[] {
  const budget = budgetOf(mind, effort, progress);
  const lines = searchTurn(mind, sampleOf(view, 0).game, widthFor(effort)).slice(0, TUNE.finalists);
  const runners = lines.map((line) => ({
    option: line,
    prior: line.value,
    trial(sample: number) {
      const { game, random } = sampleOf(view, sample);
      return playOut(mind, { state: withDeck(line.state, game.deck), value: line.value }, TUNE.depth, random);
    },
  }));
  return race(mind, runners, ...budget);
}
