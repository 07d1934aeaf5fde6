/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/**
 * Learning goes as if each feature were measured from its mean for the round, with the round's own feature as
 * the bias. Otherwise every weight chases the same overall error, and the small differences between one move
 * and another are drowned.
 */
import { AT, FEATURES } from '../../src/coach/evaluation/layout';
import { addRows, ROW, type Model } from '../../src/coach/evaluation/model';
import { ROUNDS } from '../../src/engine';
import type { Episode } from './selfplay';

const ROUND_FEATURES = Uint16Array.from({ length: ROUNDS }, (_, round) => AT.round + round);
const OTHERS = Uint16Array.from({ length: FEATURES }, (_, feature) => feature).filter(
  (feature) => !ROUND_FEATURES.includes(feature),
);
const rowOf = (weights: Model, feature: number) => weights.subarray(feature * ROW, (feature + 1) * ROW);

export class Centre {
  /** Minus the mean of every feature, for each round. */
  private readonly offsets = Array.from(ROUND_FEATURES, () => new Float64Array(FEATURES));
  private readonly values = new Float64Array(FEATURES);
  private readonly games = Array.from(ROUND_FEATURES, () => 0);

  observe({ rounds }: Episode): void {
    rounds.forEach(({ left: { round, features, values } }) => {
      const share = Math.max(0.002, 1 / ++this.games[round]!);
      const offset = this.offsets[round]!;
      for (let feature = 0; feature < FEATURES; feature++) offset[feature]! *= 1 - share;
      for (let index = 0; index < features.length; index++)
        offset[features[index]!]! -= share * values[index]!;
    });
  }

  /** Turns a gradient into that for the centred features. */
  centreGradient(gradient: Model): void {
    const { offsets, values } = this;
    for (const feature of OTHERS) {
      for (let round = 0; round < offsets.length; round++) values[round] = offsets[round]![feature]!;
      addRows(gradient, ROUND_FEATURES, values, offsets.length, rowOf(gradient, feature));
    }
  }

  /** Turns a change to the centred weights into the change to the real ones. */
  uncentreChange(change: Model): void {
    const { offsets, values } = this;
    offsets.forEach((offset, round) => {
      for (let index = 0; index < OTHERS.length; index++) values[index] = offset[OTHERS[index]!]!;
      addRows(change, OTHERS, values, OTHERS.length, rowOf(change, AT.round + round));
    });
  }
}
