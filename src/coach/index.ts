/** The coach. This pulls in its weights, so the page imports only types from here and leaves the work to `worker`. */
export { DEFAULT_EFFORT, type Progress, type Work } from './context';
export type { Decision, DecisionKind } from './decisions';
export type { Gap } from './gaps';
export { gapBetween, gradeTurn, type Blame, type Grade, type Grading, type Verdict } from './grade';
export { hintFor, type Hint, type RankedAction } from './hint';
export { markRetry } from './lessons/fixing';
export { outlookFor, type Outlook } from './outlook';
export type { Subject } from './planMetrics';
export { planFor, playPar, type Par } from './play';
export type { Difference, Measure } from './reasons';
export { reviewGame, type Review, type Reviewing, type RoundReview } from './review';
