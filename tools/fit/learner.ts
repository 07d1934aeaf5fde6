/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** TD(λ) over remembered games, by Adam. */
import {
  addRows,
  openGates,
  vpFrom,
  OUTPUT,
  PARAMETERS,
  ROW,
  UNITS,
  VP_SCALE,
  type Model,
} from '../../src/coach/evaluation/model';
import { ROUNDS } from '../../src/engine';
import { FEATURES } from '../../src/coach/evaluation/layout';
import { Adam } from './adam';
import { Centre } from './centre';
import type { Episode, Position } from './selfplay';

export interface Pace {
  rate: number;
  lambda: number;
  decay: number;
}

/** An error beyond this many VP counts as only this many. */
const WORST_ERROR = 15;
const LEAST_SPREAD = 0.02;
/** The share of the latest weights in the average, once a fit is under way. */
const LEAST_BLEND = 0.0006;
/** The rounds' features come first, and their weights do not decay. */
const BIASES = ROUNDS * ROW;

export class Learner {
  /** A running average of the weights. It plays better than the latest ones, and gives steadier targets. */
  readonly average: Model;
  readonly centre = new Centre();
  private readonly gradient = new Float64Array(PARAMETERS);
  private readonly adam = new Adam(PARAMETERS, LEAST_SPREAD);
  private readonly sums = new Float64Array(ROW);
  private readonly slopes = new Float64Array(ROW);
  private readonly values = new Float64Array(FEATURES);
  private readonly live = new Uint16Array(ROW + 4);

  constructor(private readonly model: Model) {
    this.average = model.slice();
  }

  private predict({ features, values, gates, lead }: Position, model = this.model): number {
    const { sums, slopes } = this;
    this.values.set(values);
    addRows(model, features, this.values, features.length, sums.fill(0));
    openGates(model, gates, slopes);
    return lead + vpFrom(sums, slopes);
  }

  /** Adds the gradient for the position last predicted. */
  private blame({ features, gates }: Position, error: number): void {
    const { gradient, sums, slopes, values, live } = this;
    let count = 0;
    for (let unit = 0; unit < ROW; unit++)
      if (unit < UNITS ? sums[unit]! > 0 : slopes[unit] !== 0) live[count++] = unit;
    const slopeAt = (place: number) => (place < count ? error * slopes[live[place]!]! : 0);
    // Four units at a time, for speed. The list is padded with a slope of nothing.
    for (let next = 0; next < count; next += 4) {
      const a = live[next]!,
        b = live[next + 1]!,
        c = live[next + 2]!,
        d = live[next + 3]!;
      const sa = slopeAt(next),
        sb = slopeAt(next + 1),
        sc = slopeAt(next + 2),
        sd = slopeAt(next + 3);
      for (let index = 0; index < features.length; index++) {
        const at = features[index]! * ROW;
        const value = values[index]!;
        gradient[at + a]! += sa * value;
        gradient[at + b]! += sb * value;
        gradient[at + c]! += sc * value;
        gradient[at + d]! += sd * value;
      }
    }
    gates.forEach((open, gate) => {
      if (open === 0) return;
      for (let unit = 0, at = OUTPUT + gate * UNITS; unit < UNITS; unit++, at++)
        gradient[at]! += error * open * Math.max(0, sums[unit]!);
    });
  }

  /** Walks a game backwards, and returns its mean squared error. */
  private study({ rounds, score }: Episode, lambda: number): number {
    let target = score.you.total - score.andrew.total;
    let squares = 0;
    for (let index = rounds.length - 1; index >= 0; index--) {
      const { reached, left, luck } = rounds[index]!;
      const predicted = this.predict(left);
      const error = predicted - (target - luck);
      squares += error * error;
      this.blame(left, Math.max(-WORST_ERROR, Math.min(WORST_ERROR, error)) / VP_SCALE);
      target = (reached === left ? predicted : this.predict(reached)) - lambda * error;
    }
    return squares / rounds.length;
  }

  /** The mean squared change in the expected lead from round to round, and the final lead less luck and nudges. */
  assess({ rounds, score }: Episode): { squares: number; lead: number } {
    let next = score.you.total - score.andrew.total;
    let [squares, lead] = [0, next];
    for (const { reached, left, luck } of rounds.toReversed()) {
      const from = this.predict(left, this.average);
      squares += (next - luck - from) ** 2 / rounds.length;
      next = reached === left ? from : this.predict(reached, this.average);
      lead -= luck + from - next;
    }
    return { squares, lead };
  }

  /** One step on a batch of games. Returns their mean squared error. */
  learn(batch: Episode[], { rate, lambda, decay }: Pace): number {
    const { model, average, gradient, adam } = this;
    const squares = batch.reduce((sum, episode) => sum + this.study(episode, lambda), 0);
    this.centre.centreGradient(gradient);
    adam.descend(gradient, batch.length, rate);
    const change = gradient;
    for (let at = BIASES; at < PARAMETERS; at++) change[at]! -= rate * decay * model[at]!;
    this.centre.uncentreChange(change);
    const blend = Math.max(LEAST_BLEND, 5 / (adam.steps + 5));
    for (let at = 0; at < PARAMETERS; at++)
      average[at]! += blend * ((model[at]! += change[at]!) - average[at]!);
    gradient.fill(0);
    return squares / batch.length;
  }
}
