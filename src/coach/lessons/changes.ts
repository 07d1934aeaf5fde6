/** What must be done differently to turn one way of playing a round into another. */
import {
  applyMove,
  copyState,
  moveKey,
  viewOf,
  type GameState,
  type Move,
  type Step,
  type View,
} from '../../engine';

/** A move that decides something: not a `done`, nor a sale that only meets the next move's price. */
export interface Deed {
  move: Move;
  step: Step;
  /** Equal for moves that come to the same, whichever station or site they use. */
  key: string;
}

/** A deed with the position that it is done in, after any `sale` of goods for it. */
export interface PlacedDeed extends Deed {
  before: View;
  sale: number;
}

/** One thing to do, one to leave out, or one to do in place of the other. */
export interface Change<D extends Deed = PlacedDeed> {
  yours?: D;
  better?: D;
  /** The activation that follows from the better deed. It is no change of its own. */
  activation?: D;
  /** Likewise, the activation that is given up with your deed. */
  forgone?: D;
}

export function deedKey(move: Move): string {
  if (move.type === 'move' || move.type === 'jump')
    return `${move.type} ${move.from} ${move.to} ${+(move.station !== undefined)}`;
  return moveKey({ ...move, ...('station' in move && { station: 0 }), ...('site' in move && { site: 0 }) });
}

export const endsRound = (state: GameState, move: Move): boolean =>
  move.type === 'done' && state.step === 'activation';

export function deedsOf(start: GameState, moves: readonly Move[]): PlacedDeed[] {
  const state = copyState(start);
  const deeds: PlacedDeed[] = [];
  for (const move of moves) {
    if (endsRound(state, move)) break;
    const before = viewOf(copyState(state));
    applyMove(state, move);
    if (move.type === 'done') continue;
    const last = deeds.at(-1);
    const spent = before.you.money > 0 && state.you.money === 0;
    const sale = spent && last?.move.type === 'sellGoods' ? last.move.count : 0;
    if (sale) deeds.pop();
    deeds.push({ move, step: before.step, key: deedKey(move), before, sale });
  }
  return deeds;
}

/** Only deeds of one family can stand in for each other. */
export function familyOf(move: Move): string {
  switch (move.type) {
    case 'advanceTab':
    case 'advanceTrack':
      return 'study';
    case 'work':
      return `work ${move.cell}`;
    default:
      return move.type;
  }
}

/** Those of `deeds` that `others` lack, counting repeats. */
function beyond<D extends Deed>(deeds: readonly D[], others: readonly D[]): D[] {
  const keys = others.map(({ key }) => key);
  return deeds.filter(({ key }) => {
    const index = keys.indexOf(key);
    if (index >= 0) keys.splice(index, 1);
    return index < 0;
  });
}

/** The room in which a move can leave somebody ready to be activated. */
function roomFilledBy(move: Move): string | undefined {
  if (move.type === 'move' || move.type === 'jump') return move.to;
  return move.type === 'buildDepartment' ? move.at : undefined;
}

/** Each deed, with any activation that follows from it. */
function withActivations<D extends Deed>(deeds: D[]): { deed: D; activation?: D }[] {
  const bundles: { deed: D; activation?: D }[] = [];
  for (const deed of deeds) {
    const { move } = deed;
    const cause =
      move.type === 'activate' && !move.pay
        ? bundles.find((bundle) => !bundle.activation && roomFilledBy(bundle.deed.move) === move.cell)
        : undefined;
    if (cause) cause.activation = deed;
    else bundles.push({ deed });
  }
  return bundles;
}

function sharedFields(one: Move, other: Move): number {
  const theirs = new Map(Object.entries(other));
  return Object.entries(one).filter(([field, value]) => field !== 'station' && theirs.get(field) === value)
    .length;
}

const actionIn = <D extends Deed>(deeds: readonly D[]) =>
  deeds.find(({ move }) => move.type === 'chooseAction');

/** What to leave out comes first, and then the rest in the order of play. After another action, all of it is new. */
export function changesBetween<D extends Deed>(yours: readonly D[], better: readonly D[]): Change<D>[] {
  const chosen = actionIn(yours);
  const kept = chosen && chosen.key !== actionIn(better)?.key ? [chosen] : yours;
  const dropped = withActivations(beyond(kept, better)).map(({ deed, activation }) => ({
    yours: deed,
    forgone: activation,
  }));
  const changes = withActivations(beyond(better, kept)).map(({ deed, activation }): Change<D> => {
    const [replaced] = dropped
      .filter((old) => familyOf(old.yours.move) === familyOf(deed.move))
      .sort((a, b) => sharedFields(b.yours.move, deed.move) - sharedFields(a.yours.move, deed.move));
    if (replaced) dropped.splice(dropped.indexOf(replaced), 1);
    return { ...replaced, better: deed, activation };
  });
  return [...dropped, ...changes];
}

/** A lesson with more changes than this is another plan. */
export const MOST_CHANGES = 4;
