/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/**
 * The fitted part of the evaluation: how much your lead will still change. It has one layer of rectified
 * units, and a linear term. What each is worth depends on the gates: the rounds left, and the next action.
 */
import { ACTIONS } from '../../engine';
import { FEATURE_NAMES, FEATURES } from './layout';
import type { Schedule } from './timelineFeatures';

export const UNITS = 62;
/** The rounds left at which weights are fitted. Between two of them, both count in part. */
export const KNOTS = [1, 3, 6, 11, 20];
/** The knots, your own choice of the next action, and each action that Andrew could choose. */
export const GATES = [
  ...KNOTS.map((left) => `left.${left}`),
  'next.yours',
  ...ACTIONS.map((action) => `next.${action}`),
];
/** A feature's weights: one into each unit, then its linear weight for each gate. A multiple of 8. */
export const ROW = UNITS + GATES.length;
/** The model works in tens of VP. */
export const VP_SCALE = 10;
/** Where the units' output weights start: `UNITS` for each gate. */
export const OUTPUT = FEATURES * ROW;
export const PARAMETERS = OUTPUT + UNITS * GATES.length;

export type Model = Float64Array;

const NEXT_GATE = 0.5;

/** How far each of `GATES` is open. */
export function gatesFor({ left, yours, next }: Schedule): number[] {
  const above = Math.max(
    1,
    KNOTS.findIndex((knot) => knot >= left),
  );
  const past = (left - KNOTS[above - 1]!) / (KNOTS[above]! - KNOTS[above - 1]!);
  const knots = KNOTS.map((_, knot) => (knot === above ? past : knot === above - 1 ? 1 - past : 0));
  return [...knots, ...[yours, ...next].map((chance) => chance * NEXT_GATE)];
}

/** Fills `output` with what each of a row's sums is worth through these gates. */
export function openGates(model: Model, gates: readonly number[], output: Float64Array): void {
  output.fill(0);
  for (let gate = 0; gate < gates.length; gate++) {
    const open = gates[gate]!;
    if (open === 0) continue;
    output[UNITS + gate] = open;
    for (let unit = 0, at = OUTPUT + gate * UNITS; unit < UNITS; unit++, at++)
      output[unit]! += open * model[at]!;
  }
}

/** The VP that a position's sums come to. */
export function vpFrom(sums: Float64Array, output: Float64Array): number {
  let twice = 0;
  for (let unit = 0; unit < UNITS; unit++) twice += (sums[unit]! + Math.abs(sums[unit]!)) * output[unit]!;
  for (let gate = UNITS; gate < ROW; gate++) twice += 2 * sums[gate]! * output[gate]!;
  return (VP_SCALE * twice) / 2;
}

/** Adds the first `count` features' rows to `sums`. Eight sums at a time stay in registers, which is thrice as fast. */
export function addRows(
  model: Model,
  features: Uint16Array,
  values: Float64Array,
  count: number,
  sums: Float64Array,
): void {
  const row = sums.length;
  for (let unit = 0; unit < row; unit += 8) {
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
      const at = features[index]! * row + unit;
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

/** Whole thousandths: each feature's row by its name, and the units' output weights. */
export interface StoredModel {
  features: Record<string, number[]>;
  output: number[];
}
const PRECISION = 1000;

/** How a model lies in its list: a row of weights for each feature, and then the output weights. */
export interface Shape {
  names: readonly string[];
  row: number;
  outputs: number;
}

const SHAPE: Shape = { names: FEATURE_NAMES, row: ROW, outputs: PARAMETERS - OUTPUT };

/** A feature that was not there when the model was fitted gets no weight. */
export function loadModel({ features, output }: StoredModel, { names, row, outputs } = SHAPE): Model {
  const model = new Float64Array(names.length * row + outputs);
  names.forEach((name, feature) => model.set(features[name] ?? [], feature * row));
  model.set(output, names.length * row);
  return model.map((weight) => weight / PRECISION);
}

export function storeModel(model: Model, { names, row } = SHAPE): StoredModel {
  const whole = Array.from(model, (weight) => Math.round(weight * PRECISION));
  return {
    features: Object.fromEntries(
      names.map((name, feature) => [name, whole.slice(feature * row, (feature + 1) * row)]),
    ),
    output: whole.slice(names.length * row),
  };
}
