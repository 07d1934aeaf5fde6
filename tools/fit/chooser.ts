/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Teaches the network of what is unspent to rank the options of a choice as a search to the turn's end does. */
import { addRows, type Model } from '../../src/coach/evaluation/model';
import { outputAt, UNSPENT_SHAPE, UNSPENT_UNITS, unspentVp } from '../../src/coach/evaluation/unspent';
import { mean } from '../measure/statistics';
import { Adam } from './adam';
import type { Choice, Option } from './choices';

const LEAST_SPREAD = 0.0003;
const DECAY = 0.01;
const WORST_ERROR = 3;
/** An error that all the options share changes no choice, so it counts this little. */
const SHARED_ERROR = 0.1;

export class Chooser {
  private readonly adam: Adam;
  private readonly gradient: Float64Array;
  private readonly values = new Float64Array(UNSPENT_SHAPE.names.length);

  constructor(readonly model: Model) {
    this.adam = new Adam(model.length, LEAST_SPREAD);
    this.gradient = new Float64Array(model.length);
  }

  private predict({ features, values, kinds, guess }: Option) {
    const sums = new Float64Array(UNSPENT_UNITS);
    this.values.set(values);
    addRows(this.model, features, this.values, features.length, sums);
    return { sums, promise: guess + unspentVp(this.model, kinds, sums) };
  }

  private blame({ features, values, kinds }: Option, sums: Float64Array, error: number): void {
    const { gradient, model } = this;
    for (let unit = 0; unit < UNSPENT_UNITS; unit++) {
      if (sums[unit]! <= 0) continue;
      let slope = 0;
      for (let kind = 0; kinds >> kind; kind++) {
        if (!((kinds >> kind) & 1)) continue;
        slope += error * model[outputAt(kind) + unit]!;
        gradient[outputAt(kind) + unit]! += error * sums[unit]!;
      }
      for (let index = 0; index < features.length; index++)
        gradient[features[index]! * UNSPENT_UNITS + unit]! += slope * values[index]!;
    }
  }

  /** An option counts for more the nearer it is to being the best, or to being chosen. */
  private study(options: Choice): void {
    const predicted = options.map((option) => this.predict(option));
    const best = Math.max(...options.map(({ result }) => result));
    const chosen = Math.max(...predicted.map(({ promise }) => promise));
    const misses = predicted.map(({ promise }, index) => {
      const { result } = options[index]!;
      return { error: promise - result, weight: 1 / (1 + Math.min(best - result, chosen - promise)) };
    });
    const shared =
      mean(misses.map(({ error, weight }) => error * weight)) / mean(misses.map(({ weight }) => weight));
    misses.forEach(({ error, weight }, index) => {
      const own = Math.max(-WORST_ERROR, Math.min(WORST_ERROR, error - (1 - SHARED_ERROR) * shared));
      this.blame(options[index]!, predicted[index]!.sums, weight * own);
    });
  }

  learn(batch: readonly Choice[], rate: number): void {
    const { gradient, model } = this;
    for (const choice of batch) this.study(choice);
    this.adam.descend(gradient, batch.length, rate);
    for (let at = 0; at < model.length; at++) model[at]! += gradient[at]! - rate * DECAY * model[at]!;
    gradient.fill(0);
  }

  /** The mean VP lost by taking the option that promises most. */
  regret(choices: readonly Choice[]): number {
    return mean(
      choices.map((options) => {
        const promises = options.map((option) => this.predict(option).promise);
        const taken = options[promises.indexOf(Math.max(...promises))]!;
        return Math.max(...options.map(({ result }) => result)) - taken.result;
      }),
    );
  }
}
