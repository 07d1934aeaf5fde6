/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/**
 * The fitted part of the evaluation: how much your lead will still change. It has one layer of rectified
 * units, and a linear term. What each is worth slides with the rounds left, between a few fixed points.
 */
import { FEATURE_NAMES, FEATURES } from './layout';

export const UNITS = 35;
/** The rounds left at which weights are fitted. */
export const KNOTS = [1, 3, 6, 11, 20];
/** A feature's weights: one into each unit, then its linear weight at each knot. A multiple of 8. */
export const ROW = UNITS + KNOTS.length;
/** The model works in tens of VP. */
export const VP_SCALE = 10;
/** Where the units' output weights start: `UNITS` for each knot. */
export const OUTPUT = FEATURES * ROW;
export const PARAMETERS = OUTPUT + UNITS * KNOTS.length;

export type Model = Float64Array;

/** The knot below, and how far it is from there to the one above. */
export function knotsAround(left: number): [number, number] {
  const above = Math.max(
    1,
    KNOTS.findIndex((knot) => knot >= left),
  );
  return [above - 1, (left - KNOTS[above - 1]!) / (KNOTS[above]! - KNOTS[above - 1]!)];
}

/** Adds the first `count` features' rows to `sums`. Eight sums at a time stay in registers, which is thrice as fast. */
export function addRows(
  model: Model,
  features: Uint16Array,
  values: Float64Array,
  count: number,
  sums: Float64Array,
): void {
  for (let unit = 0; unit < ROW; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let index = 0; index < count; index++) {
      const value = values[index]!;
      const at = features[index]! * ROW + unit;
      a += value * model[at]!;
      b += value * model[at + 1]!;
      c += value * model[at + 2]!;
      d += value * model[at + 3]!;
      e += value * model[at + 4]!;
      f += value * model[at + 5]!;
      g += value * model[at + 6]!;
      h += value * model[at + 7]!;
    }
    sums[unit]! += a;
    sums[unit + 1]! += b;
    sums[unit + 2]! += c;
    sums[unit + 3]! += d;
    sums[unit + 4]! += e;
    sums[unit + 5]! += f;
    sums[unit + 6]! += g;
    sums[unit + 7]! += h;
  }
}

/** Whole ten-thousandths: each feature's row by its name, and the units' output weights. */
export interface StoredModel {
  features: Record<string, number[]>;
  output: number[];
}
const PRECISION = 10_000;

/** A feature that was not there when the model was fitted gets no weight. */
export function loadModel({ features, output }: StoredModel): Model {
  const model = new Float64Array(PARAMETERS);
  FEATURE_NAMES.forEach((name, feature) => model.set(features[name] ?? [], feature * ROW));
  model.set(output, OUTPUT);
  return model.map((weight) => weight / PRECISION);
}

export function storeModel(model: Model): StoredModel {
  const whole = Array.from(model, (weight) => Math.round(weight * PRECISION));
  return {
    features: Object.fromEntries(
      FEATURE_NAMES.map((name, feature) => [name, whole.slice(feature * ROW, (feature + 1) * ROW)]),
    ),
    output: whole.slice(OUTPUT),
  };
}
