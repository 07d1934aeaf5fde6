/** One decision at full effort: a wide search of the turn, then a race between its best plans. */
import { ACTIONS, chooserOf, ROUNDS, type Action, type View } from '../../engine';
import { DEFAULT_EFFORT, type Work } from '../context';
import type { SearchContext } from '../evaluation/evaluator';
import type { Candidate } from './beam';
import { decksFor } from './decks';
import { actionPlayouts, turnPlayouts } from './playout';
import { race, type Heat, type Placed } from './race';
import { variedTurns } from './turn';

/** The beam gets one line wider for each this much effort. */
const EFFORT_A_LINE = 250;
const WIDEST = 40;
/** How many plans race, for each line of the beam. */
const FINALIST_SHARE = 1 / 3;

const heat = (decks: number, rounds: number, margin: number): Heat => ({ decks, rounds, margin });
const LATER_HEATS = [
  heat(4, 3, 0.9),
  heat(8, 3, 0.8),
  heat(16, 3, 0.6),
  heat(32, 4, 0.4),
  heat(64, 4, 0.3),
  heat(256, 4, 0),
];
const HEATS = {
  action: [heat(1, 0, 6.8), heat(4, 1, 3), heat(4, 2, 1.9), heat(8, 2, 1.5), ...LATER_HEATS.slice(2)],
  /** It takes four decks to meet each action that Andrew may call. */
  beforeUnknownCall: [heat(1, 0, 3.4), heat(4, 1, 1.9), heat(4, 2, 1.4), ...LATER_HEATS],
  turn: [heat(1, 0, 3.4), heat(1, 1, 2), heat(4, 2, 1.4), ...LATER_HEATS],
};

/** Never 1, as a reason needs a second plan to compare with. */
export const widthFor = (effort: number): number =>
  Math.max(2, Math.min(WIDEST, Math.floor(effort / EFFORT_A_LINE)));

function budgetOf(context: SearchContext, view: View, effort: number, { seed, progress }: Work) {
  const start = context.judged;
  return {
    decks: decksFor(view, seed),
    roundsLeft: ROUNDS - view.round,
    limit: start + effort,
    onRun: () => progress?.(Math.min(1, (context.judged - start) / effort)),
  };
}

/** All four actions, best first. */
export function rankActions(context: SearchContext, view: View, work: Work): Placed<Action>[] {
  const runners = ACTIONS.map((action) => ({ option: action, begin: actionPlayouts(context, action) }));
  const budget = budgetOf(context, view, work.effort ?? DEFAULT_EFFORT, work);
  return race(context, runners, { ...budget, heats: HEATS.action, entryFee: 1 });
}

/** The best ways to finish the turn, best first. */
export function rankTurns(context: SearchContext, view: View, work: Work): Placed<Candidate>[] {
  const effort = work.effort ?? DEFAULT_EFFORT;
  const budget = budgetOf(context, view, effort, work);
  const width = widthFor(effort);
  const runners = variedTurns(
    context,
    budget.decks(0),
    width,
    Math.max(2, Math.round(width * FINALIST_SHARE)),
  ).map((line) => ({
    option: line,
    begin: turnPlayouts(context, line),
  }));
  const unknownCall = chooserOf(view.round + 1) === 'andrew' && view.backs.next === 'unknown';
  const heats = unknownCall ? HEATS.beforeUnknownCall : HEATS.turn;
  return race(context, runners, {
    ...budget,
    heats: view.round === ROUNDS ? heats.slice(0, 1) : heats,
    entryFee: 0,
  });
}
