import type { SearchContext } from './evaluation/evaluator';
import { loadModel, type Model } from './evaluation/model';
import weights from './evaluation/weights.json';

/** About how many positions the coach judges for one decision. The Hint button uses this. */
export const DEFAULT_EFFORT = 4000;

let model: Model | undefined;

export const newContext = (): SearchContext => ({ model: (model ??= loadModel(weights)), judged: 0 });
