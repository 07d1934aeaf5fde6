/** The coach. This pulls in its weights, so the page imports only types from here and leaves the work to `worker`. */
export type { Subject } from './planMetrics';
export { hintFor, type Hint, type RankedAction } from './hint';
export { DEFAULT_EFFORT } from './context';
export { planFor, playPar, type Par, type Work } from './play';
export type { Difference, Measure } from './reasons';
export { reviewGame, type Review, type RoundReview } from './review';
export type { Progress } from './search/decide';
