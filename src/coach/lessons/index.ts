/** Lessons: the cause of a mistake, where a detector can show one. Nothing here loads the coach's weights. */
import { applyMove, copyState, moveKey, viewOf, type GameState, type Move } from '../../engine';
import { decisionIn, type Decision } from '../decisions';
import { ANDREW_DETECTORS } from './andrew';
import { COMPANY_DETECTORS } from './company';
import { courseOf, weightiest } from './contrast';
import { GIVING_DETECTORS } from './giving';
import { THEME_OF, type Insight } from './insight';
import { MISSION_DETECTORS } from './missions';
import { NETWORK_DETECTORS } from './network';
import type { Theme } from './themes';

export type { Insight, InsightKind } from './insight';

const DETECTORS = [
  ...MISSION_DETECTORS,
  ...ANDREW_DETECTORS,
  ...NETWORK_DETECTORS,
  ...COMPANY_DETECTORS,
  ...GIVING_DETECTORS,
];

/** A fact worth less than this share of the measured cost is true, but is not the cause. */
const LEAST_SHARE = 0.3;
/** The weights are too rough to ask for more than this, however large the cost. */
const ALWAYS_ENOUGH = 6.5;

export interface Lesson {
  decision: Decision;
  /** What that decision cost. */
  cost: number;
  /** Null where no detector fits, and only the cost can be given. */
  insight: Insight | null;
  theme: Theme | null;
}

export function explain(
  start: GameState,
  yours: readonly Move[],
  better: readonly Move[],
  decision: Decision,
  cost: number,
): Lesson {
  const contrast = {
    start: viewOf(start),
    yours: courseOf(start, yours),
    better: courseOf(start, better),
    decision,
  };
  const found = weightiest(
    DETECTORS.filter(({ explains }) => explains.includes(decision.kind)).map(({ find }) => find(contrast)),
  );
  const lesson = { decision, cost, insight: null, theme: null };
  if (!found || found.weight < Math.min(ALWAYS_ENOUGH, LEAST_SHARE * cost)) return lesson;
  const { weight, ...insight } = found;
  return { ...lesson, insight, theme: THEME_OF[insight.kind] };
}

/** The decision at which two ways to play part. Where yours ends a step, it is the one that you passed up. */
export function partingOf(start: GameState, yours: readonly Move[], better: readonly Move[]): Decision {
  const state = copyState(start);
  let at = 0;
  for (let move; (move = yours[at]) && better[at + 1] && moveKey(move) === moveKey(better[at] as Move); at++)
    applyMove(state, move);
  return decisionIn(state, yours.slice(at)) ?? decisionIn(state, better.slice(at)) ?? { kind: 'activation' };
}
