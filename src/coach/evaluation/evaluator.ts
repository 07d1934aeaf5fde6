/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
import { ROUNDS, scoreTable, type CardBack, type Table } from '../../engine';
import { FeatureReader } from './features';
import { FEATURES, FIRST_POSITION_FEATURE } from './layout';
import { addRows, knotsAround, OUTPUT, ROW, UNITS, VP_SCALE, type Model } from './model';

/** A model, and a count of the positions judged with it, which is how effort is measured. */
export interface SearchContext {
  model: Model;
  judged: number;
}

export function leadOf(table: Table): number {
  const { you, andrew } = scoreTable(table);
  return you.total - andrew.total;
}

/** What it is worth to keep the Action Choice tile, at the start, beyond the VP that it scores. */
const TILE_OPTION = 4;

const changed = new Uint16Array(FEATURES);
const changes = new Float64Array(FEATURES);

/** Expects your final lead over Andrew from the positions in which one turn could end. */
export class Evaluator {
  private readonly reader: FeatureReader;
  /** The last position's features, and the units' sums for them: the next position differs in only a few. */
  private readonly last = new Float64Array(FEATURES);
  private readonly sums = new Float64Array(ROW);
  private readonly output = new Float64Array(ROW);
  private first = 0;

  constructor(
    private readonly context: SearchContext,
    table: Table,
    back: CardBack | null,
  ) {
    this.reader = new FeatureReader(table, back);
    const [knot, past] = knotsAround(this.reader.schedule.left);
    for (let unit = 0, at = OUTPUT + knot * UNITS; unit < UNITS; unit++, at++)
      this.output[unit] = context.model[at]! * (1 - past) + context.model[at + UNITS]! * past;
    this.output[UNITS + knot] = 1 - past;
    this.output[UNITS + knot + 1] = past;
  }

  value(table: Table): number {
    this.context.judged++;
    if (table.round === ROUNDS) return leadOf(table);
    const { last, sums, output } = this;
    const { x } = this.reader;
    const lead = this.reader.read(table);
    let count = 0;
    for (let feature = this.first; feature < FEATURES; feature++) {
      const value = x[feature]!;
      if (value === last[feature]) continue;
      changed[count] = feature;
      changes[count++] = value - last[feature]!;
      last[feature] = value;
    }
    addRows(this.context.model, changed, changes, count, sums);
    this.first = FIRST_POSITION_FEATURE;
    let rest = 0;
    for (let unit = 0; unit < ROW; unit++) {
      const sum = sums[unit]!;
      if (sum > 0 || unit >= UNITS) rest += sum * output[unit]!;
    }
    const option = table.you.actionChoiceTile ? TILE_OPTION * Math.sqrt(1 - table.round / ROUNDS) : 0;
    return lead + VP_SCALE * rest + option;
  }
}
