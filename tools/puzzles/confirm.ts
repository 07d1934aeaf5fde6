/** Decides whether a prospect is a puzzle. The dear trial comes last, so that few reach it in vain. */
import { DEFAULT_EFFORT, gapBetween, gradeTurn, planFor, type Gap } from '../../src/coach';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { courseOf } from '../../src/coach/lessons/contrast';
import { packMoves } from '../../src/coach/puzzles/packing';
import { LEAST_GAP, puzzleLesson, type OpenPuzzle, type PuzzleKind } from '../../src/coach/puzzles/puzzle';
import { ROUNDS, viewOf } from '../../src/engine';

const CONFIRMING = { effort: 10 * DEFAULT_EFFORT, seed: 'confirm' };

export interface Confirmed extends Gap {
  /** Packed moves. The full search may have found better ones than the sifting did. */
  answer: string;
}

function confirmFinish({ start, tempting }: OpenPuzzle): Confirmed | null {
  const answer = planFor(viewOf(start), CONFIRMING);
  const [best, tempted] = [leadOf(courseOf(start, answer).end), leadOf(courseOf(start, tempting).end)];
  const kept = best > 0 && tempted <= 0 && best - tempted >= LEAST_GAP;
  return kept ? { answer: packMoves(start, answer), cost: best - tempted, noise: 0 } : null;
}

export function confirm(open: OpenPuzzle): Confirmed | null {
  const { start, tempting } = open;
  if (start.round === ROUNDS) return confirmFinish(open);
  const answer = planFor(viewOf(start));
  const first = gapBetween(start, answer, tempting);
  if (first.cost < Math.max(LEAST_GAP + 3, first.noise)) return null;
  if (!puzzleLesson({ start, answer, tempting }, first.cost).insight) return null;
  const gap = gapBetween(start, answer, tempting, CONFIRMING);
  return gap.cost - gap.noise >= LEAST_GAP ? { answer: packMoves(start, answer), ...gap } : null;
}

/** With today's weights, the app fails the tempting play, and the coach does not call the answer a mistake. */
export const gradesSoundly = (kind: PuzzleKind, { start, answer, tempting }: OpenPuzzle): boolean =>
  kind === 'finish' ||
  (gradeTurn(start, tempting, { against: answer }).verdict === 'mistake' &&
    gradeTurn(start, answer).verdict !== 'mistake');
