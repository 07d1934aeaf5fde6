/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
import { ROUNDS, scoreTable, type CardBack, type GameState, type Table } from '../../engine';
import { FeatureReader } from './features';
import { FEATURES, FIRST_POSITION_FEATURE } from './layout';
import { addRows, gatesFor, openGates, ROW, vpFrom, type Model } from './model';
import { Unspent, UNSPENT_UNITS } from './unspent';

/** VP to add to the worth of a position, for a coach that plays for something besides its lead. */
export type Taste = (table: Table) => number;

export interface Models {
  /** Of where a turn ends. */
  evaluation: Model;
  /** Of what is still unspent in it. */
  unspent: Model;
}

/** What the searches for one decision share. */
export class SearchContext {
  /** The count of positions judged, which is how effort is measured. */
  judged = 0;
  /** The last position's features, and the units' sums for them: the next position differs in only a few. */
  readonly last = new Float64Array(FEATURES);
  readonly sums = new Float64Array(ROW);
  readonly unspentSums = new Float64Array(UNSPENT_UNITS);
  /** Whose position that was. */
  reader: FeatureReader | null = null;
  /** Sees the lines that a beam chooses among, which is how the fitting finds its positions. */
  onChoice?: (lines: readonly { state: GameState; promise: number }[]) => void;

  constructor(
    readonly models: Models,
    readonly taste?: Taste,
  ) {}
}

export function leadOf(table: Table): number {
  const { you, andrew } = scoreTable(table);
  return you.total - andrew.total;
}

const changed = new Uint16Array(FEATURES);
const changes = new Float64Array(FEATURES);
const unspent = new Unspent();

/** Expects your final lead over Andrew from the positions in which one turn could end. */
export class Evaluator {
  private readonly reader: FeatureReader;
  private readonly output = new Float64Array(ROW);

  constructor(
    readonly context: SearchContext,
    table: Table,
    back: CardBack | null,
  ) {
    this.reader = new FeatureReader(table, back);
    openGates(context.models.evaluation, gatesFor(this.reader.schedule), this.output);
  }

  value(table: Table): number {
    this.context.judged++;
    return this.expectedLead(table) + (this.context.taste?.(table) ?? 0);
  }

  /** What the rest of the turn should add to the position last valued, beyond the beam's fixed allowances. */
  stillToCome(table: Table): number {
    const { models, unspentSums } = this.context;
    return table.round === ROUNDS ? 0 : unspent.read(table).worth(models.unspent, unspentSums);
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
    addRows(context.models.evaluation, changed, changes, count, sums);
    addRows(context.models.unspent, changed, changes, count, context.unspentSums);
    context.reader = reader;
    return lead + vpFrom(sums, this.output);
  }
}
