/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/**
 * What the rest of a turn will add to a position. The evaluation knows only where turns end, so by itself it would
 * have a narrow search spend the goods that the next builder needs. This second, small network steers the search,
 * and no result rests on it. It reads the evaluation's features, and what is still unspent.
 */
import { ACTIONS, cannotAct, departmentOf, effectOf, type Action, type Room, type Table } from '../../engine';
import { counting, DEPARTMENTS, FEATURE_NAMES } from './layout';
import { addRows, VP_SCALE, type Model, type Shape } from './model';
import { perEdition } from './perEdition';

export const UNSPENT_UNITS = 32;
const MOST = { builders: 3, moves: 8, study: 12 };

const names = [...FEATURE_NAMES];
/** Returns the place of the first. */
const each = (group: string, keys: readonly (string | number)[]) =>
  names.push(...keys.map((key) => `unspent.${group}.${key}`)) - keys.length;

/** Moves and study each have their amount, and then a feature for every count. */
const AT = {
  workers: each('workers', DEPARTMENTS),
  builders: each('builders', counting(1, MOST.builders)),
  event: each('event', ACTIONS),
  donation: each('donation', ['open']),
  moves: each('moves', ['all', ...counting(1, MOST.moves)]),
  study: each('study', ['all', ...counting(1, MOST.study)]),
  jumps: each('jumps', ['all']),
};

/** The kinds of thing that can be unspent. The units have output weights for each. */
const KINDS = { builders: 0, workers: 1, event: 2, moves: 3, study: 4 };

export const UNSPENT_SHAPE: Shape = {
  names,
  row: UNSPENT_UNITS,
  outputs: Object.keys(KINDS).length * UNSPENT_UNITS,
};

/** The Departments whose employees choose what to do. */
const postsOf = perEdition((edition) => {
  const posts = new Map<Room['holds'], { feature: number; type: Action; builds: boolean }>();
  DEPARTMENTS.forEach((id, index) => {
    const { kind } = effectOf(id);
    if (kind === 'automatic' || kind === 'ongoing' || kind === 'final') return;
    posts.set(id, {
      feature: AT.workers + index,
      type: departmentOf(edition, id).type,
      builds: kind === 'builder',
    });
  });
  return posts;
});

/** Where a kind's output weights start. */
export const outputAt = (kind: number): number => (names.length + kind) * UNSPENT_UNITS;

/** The features of what is unspent, as a short list. One is read over and over. */
export class Unspent {
  readonly features = new Uint16Array(names.length - FEATURE_NAMES.length);
  readonly values = new Float64Array(this.features.length);
  count = 0;
  /** A bit for each of `KINDS` that is there. With none, the turn has nothing more to add. */
  kinds = 0;
  private readonly sums = new Float64Array(UNSPENT_UNITS);

  private add(feature: number, value: number, kind: number): void {
    this.features[this.count] = feature;
    this.values[this.count++] = value;
    this.kinds |= 1 << kind;
  }

  private readWorkers(table: Table): void {
    const posts = postsOf(table);
    let builders = 0;
    for (const room of table.you.company) {
      const post = room.standing ? posts.get(room.holds) : undefined;
      if (!post || post.type !== table.turn.action) continue;
      let ready = 0;
      for (let station = 0; room.standing >> station; station++)
        if (!cannotAct(table, room, station)) ready++;
      if (ready > 0) this.add(post.feature, ready / 2, post.builds ? KINDS.builders : KINDS.workers);
      if (post.builds) builders += ready;
    }
    for (let count = 0; count < Math.min(builders, MOST.builders); count++)
      this.add(AT.builders + count, 0.7, KINDS.builders);
  }

  private readPool(pool: 'moves' | 'study', amount: number): void {
    if (amount === 0) return;
    this.add(AT[pool], amount / 5, KINDS[pool]);
    this.add(AT[pool] + Math.min(amount, MOST[pool]), 1, KINDS[pool]);
  }

  read(table: Table): this {
    const { step, turn } = table;
    this.count = this.kinds = 0;
    if (step === 'event') {
      this.add(AT.event + ACTIONS.indexOf(turn.action!), 1, KINDS.event);
      if (turn.donation) this.add(AT.donation, 1, KINDS.event);
    }
    if (step === 'event' || step === 'departments') this.readWorkers(table);
    else if (step !== 'staffing') return this;
    this.readPool('moves', turn.moves);
    this.readPool('study', turn.study);
    if (turn.jumps) this.add(AT.jumps, turn.jumps.count / 2, KINDS.moves);
    return this;
  }

  /** `positionSums` are the units' sums for the evaluation's features. */
  worth(model: Model, positionSums: Float64Array): number {
    if (this.kinds === 0) return 0;
    this.sums.set(positionSums);
    addRows(model, this.features, this.values, this.count, this.sums);
    return unspentVp(model, this.kinds, this.sums);
  }
}

export function unspentVp(model: Model, kinds: number, sums: Float64Array): number {
  let twice = 0;
  for (let kind = 0; kinds >> kind; kind++) {
    if (!((kinds >> kind) & 1)) continue;
    for (let unit = 0, at = outputAt(kind); unit < UNSPENT_UNITS; unit++, at++)
      twice += (sums[unit]! + Math.abs(sums[unit]!)) * model[at]!;
  }
  return (VP_SCALE * twice) / 2;
}
