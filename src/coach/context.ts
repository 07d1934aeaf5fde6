import { SearchContext, type Taste } from './evaluation/evaluator';
import { loadModel, type Model } from './evaluation/model';
import weights from './evaluation/weights.json';

/** About how many positions the coach judges for one decision. The Hint button uses this. */
export const DEFAULT_EFFORT = 4500;

/** Called with the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

export interface Work {
  effort?: number;
  /** Picks the sampled decks. The same position, effort and seed always give the same answer. */
  seed?: string;
  progress?: Progress;
  /** Only the coach's own play heeds it. */
  taste?: Taste;
}

let model: Model | undefined;

export const newContext = (taste?: Taste): SearchContext =>
  new SearchContext((model ??= loadModel(weights)), taste);
