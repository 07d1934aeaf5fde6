/** Decides whether a position is a puzzle. The dear trial comes last, so that few reach it in vain. */
import { DEFAULT_EFFORT, gapBetween, gradeTurn, planFor, type Gap } from '../../src/coach';
import { newContext } from '../../src/coach/context';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { courseOf } from '../../src/coach/lessons/contrast';
import { packMoves } from '../../src/coach/puzzles/packing';
import { LEAST_GAP, type OpenPuzzle } from '../../src/coach/puzzles/puzzle';
import { DONE, movesOf } from '../../src/coach/search/beam';
import { bestTurn } from '../../src/coach/search/playout';
import { ACTIONS, listMoves, moveKey, ROUNDS, viewOf, type Move } from '../../src/engine';

const CONFIRMING = { effort: 10 * DEFAULT_EFFORT, seed: 'confirm' };

/** With more of a lead than this to be had in the last round, almost any turn wins. */
const NARROW_WIN = 8;

/** A wider beam can lose a line that a narrower one keeps, so the last round is searched with several. */
const LAST_ROUND_WIDTHS = [6, 40, 800];

export interface Confirmed extends Gap {
  /** Packed moves. The full search may have found better ones than it was given. */
  answer: string;
}

/** The engine scores the last round, so the search only looks for a larger win. */
function confirmFinish({ start, answer: given, tempting }: OpenPuzzle): Confirmed | null {
  const leadAfter = (moves: Move[]) => leadOf(courseOf(start, moves).end);
  const answer = LAST_ROUND_WIDTHS.map((width) => [
    ...movesOf(bestTurn(newContext(), start, width)),
    DONE,
  ]).reduce((best, found) => (leadAfter(found) > leadAfter(best) ? found : best), given);
  const [best, tempted] = [leadAfter(answer), leadAfter(tempting)];
  const kept = best > 0 && best <= NARROW_WIN && tempted <= 0 && best - tempted >= LEAST_GAP;
  return kept ? { answer: packMoves(start, answer), cost: best - tempted, noise: 0 } : null;
}

/** A choice is no puzzle if every action but the tempting one passes. */
function anyOtherPasses({ start, tempting }: OpenPuzzle, answer: Move[]): boolean {
  const others = ACTIONS.map((action): Move => ({ type: 'chooseAction', action })).filter(
    (move) => ![...answer, ...tempting].some((known) => moveKey(known) === moveKey(move)),
  );
  return others.every((move) => {
    const { cost, noise } = gapBetween(start, answer, [move]);
    return cost <= noise;
  });
}

function confirmGap(open: OpenPuzzle, answer: Move[]): Confirmed | null {
  const { start, tempting } = open;
  if (start.step === 'choice' && anyOtherPasses(open, answer)) return null;
  const gap = gapBetween(start, answer, tempting, CONFIRMING);
  return gap.cost - gap.noise >= LEAST_GAP ? { answer: packMoves(start, answer), ...gap } : null;
}

/** Nobody is tempted to stand no one up, or to keep their money from the last donation. */
export function tempts({ start, answer, tempting }: OpenPuzzle): boolean {
  const forgets = (type: Move['type']) =>
    answer.some((move) => move.type === type) && !tempting.some((move) => move.type === type);
  if (start.round === ROUNDS && forgets('donate')) return false;
  return !forgets('activate') || listMoves(courseOf(start, tempting).end, 'activate').length === 0;
}

export function confirm(open: OpenPuzzle): Confirmed | null {
  const { start, tempting } = open;
  if (start.round === ROUNDS) return confirmFinish(open);
  const answer = planFor(viewOf(start));
  const first = gapBetween(start, answer, tempting);
  if (first.cost < Math.max(LEAST_GAP + 3, first.noise)) return null;
  return confirmGap(open, answer);
}

/** A stored answer stands unless today's coach calls it a mistake, or finds its gap too small. Then the coach's own is tried. */
export function confirmAgain(open: OpenPuzzle): Confirmed | null {
  const { start, answer } = open;
  if (start.round === ROUNDS) return confirmFinish(open);
  const stands = gradeTurn(start, answer).verdict === 'mistake' ? null : confirmGap(open, answer);
  return stands ?? confirmGap(open, planFor(viewOf(start)));
}
