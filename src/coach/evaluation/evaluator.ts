/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
import { ROUNDS, scoreTable, type CardBack, type Table } from '../../engine';
import { FeatureReader } from './features';
import { FEATURES, FIRST_POSITION_FEATURE } from './layout';
import { addRows, gatesFor, openGates, ROW, vpFrom, type Model } from './model';

/** VP to add to the worth of a position, for a coach that plays for something besides its lead. */
export type Taste = (table: Table) => number;

/** What the searches for one decision share. */
export class SearchContext {
  /** The count of positions judged, which is how effort is measured. */
  judged = 0;
  /** The last position's features, and the units' sums for them: the next position differs in only a few. */
  readonly last = new Float64Array(FEATURES);
  readonly sums = new Float64Array(ROW);
  /** Whose position that was. */
  reader: FeatureReader | null = null;

  constructor(
    readonly model: Model,
    readonly taste?: Taste,
  ) {}
}

export function leadOf(table: Table): number {
  const { you, andrew } = scoreTable(table);
  return you.total - andrew.total;
}

const changed = new Uint16Array(FEATURES);
const changes = new Float64Array(FEATURES);

/** Expects your final lead over Andrew from the positions in which one turn could end. */
export class Evaluator {
  private readonly reader: FeatureReader;
  private readonly output = new Float64Array(ROW);

  constructor(
    private readonly context: SearchContext,
    table: Table,
    back: CardBack | null,
  ) {
    this.reader = new FeatureReader(table, back);
    openGates(context.model, gatesFor(this.reader.schedule), this.output);
  }

  value(table: Table): number {
    this.context.judged++;
    return this.expectedLead(table) + (this.context.taste?.(table) ?? 0);
  }

  private expectedLead(table: Table): number {
    if (table.round === ROUNDS) return leadOf(table);
    const { context, reader } = this;
    const { last, sums } = context;
    const { x } = reader;
    const lead = reader.read(table);
    let count = 0;
    for (
      let feature = context.reader === reader ? FIRST_POSITION_FEATURE : 0;
      feature < FEATURES;
      feature++
    ) {
      const value = x[feature]!;
      if (value === last[feature]) continue;
      changed[count] = feature;
      changes[count++] = value - last[feature]!;
      last[feature] = value;
    }
    addRows(context.model, changed, changes, count, sums);
    context.reader = reader;
    return lead + vpFrom(sums, this.output);
  }
}
