/** A lesson: the changes that did better when they were played, and why. Nothing here loads the coach's weights. */
import { viewOf, type GameState, type Move } from '../../engine';
import { decisionIn, type DecisionKind } from '../decisions';
import { differences, type Difference } from '../reasons';
import { ANDREW_DETECTORS } from './andrew';
import { BUILDING_DETECTORS } from './building';
import { changesBetween, deedsOf, MOST_CHANGES, type Change } from './changes';
import { courseOf } from './contrast';
import { GIVING_DETECTORS } from './giving';
import { THEME_OF, type Insight } from './insight';
import { MISSION_DETECTORS } from './missions';
import { NETWORK_DETECTORS } from './network';
import { SETUP_DETECTORS } from './setup';
import { STAFF_DETECTORS } from './staff';
import type { Theme } from './themes';

export type { Change } from './changes';
export type { Insight, InsightKind } from './insight';

const DETECTORS = [
  ...MISSION_DETECTORS,
  ...ANDREW_DETECTORS,
  ...NETWORK_DETECTORS,
  ...BUILDING_DETECTORS,
  ...STAFF_DETECTORS,
  ...GIVING_DETECTORS,
  ...SETUP_DETECTORS,
];

/** A fact worth less than this share of what the fix recovers is true, but is not the reason. */
const LEAST_SHARE = 0.25;
/** The weights are too rough to ask for more than this, however much it recovers. */
const ALWAYS_ENOUGH = 4;

export interface Lesson {
  /** A few changes to your own turn, another action with its turn, or a turn too unlike yours to be an edit of it. */
  kind: 'changes' | 'action' | 'plan';
  changes: Change[];
  /** The decisions that the changes touch, in their order. */
  decisions: DecisionKind[];
  /** The VP that all the changes together won back. */
  recovers: number;
  /** Null where no detector fits, and `differences` must serve as the reason. */
  insight: Insight | null;
  /** The reason for changes that the first leaves unexplained. */
  second: Insight | null;
  differences: Difference[];
  theme: Theme | null;
}

function decisionsIn(changes: readonly Change[]): DecisionKind[] {
  const deeds = changes.flatMap(({ yours, better }) => better ?? yours ?? []);
  const kinds = deeds.flatMap(({ before, move }) => decisionIn(before, [move])?.kind ?? []);
  return kinds.includes('action') ? ['action'] : [...new Set(kinds)];
}

/** Both plays go on from `start`, and may stop short of the round's end. */
export function lessonFrom(
  start: GameState,
  yours: readonly Move[],
  better: readonly Move[],
  recovers: number,
): Lesson {
  const changes = changesBetween(deedsOf(start, yours), deedsOf(start, better));
  const decisions = decisionsIn(changes);
  const contrast = {
    start: viewOf(start),
    yours: courseOf(start, yours),
    better: courseOf(start, better),
    changes,
  };
  const findings = DETECTORS.filter(({ explains }) => explains.some((kind) => decisions.includes(kind)))
    .flatMap(({ explains, find }) => {
      const finding = find(contrast);
      if (!finding) return [];
      const { weight, ...insight } = finding;
      return { insight, weight, explains };
    })
    .filter(({ weight }) => weight >= Math.min(ALWAYS_ENOUGH, LEAST_SHARE * recovers))
    .sort((a, b) => b.weight - a.weight);
  const [first] = findings;
  const unexplained = decisions.filter((kind) => !first?.explains.includes(kind));
  const second = findings.find(({ explains }) => explains.some((kind) => unexplained.includes(kind)));
  const short = changes.length > 0 && changes.length <= MOST_CHANGES;
  return {
    kind: decisions.includes('action') ? 'action' : short ? 'changes' : 'plan',
    changes,
    decisions,
    recovers,
    insight: first?.insight ?? null,
    second: second?.insight ?? null,
    differences: first ? [] : differences(contrast.better.end, contrast.yours.end),
    theme: first ? THEME_OF[first.insight.kind] : null,
  };
}
