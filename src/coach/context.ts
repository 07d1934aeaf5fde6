import { SearchContext, type Models, type Taste } from './evaluation/evaluator';
import { loadModel } from './evaluation/model';
import { UNSPENT_SHAPE } from './evaluation/unspent';
import unspentWeights from './evaluation/unspentWeights.json';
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

let models: Models | undefined;

export const fittedModels = (): Models =>
  (models ??= { evaluation: loadModel(weights), unspent: loadModel(unspentWeights, UNSPENT_SHAPE) });

export const newContext = (taste?: Taste): SearchContext => new SearchContext(fittedModels(), taste);
