/** The turns that lie one edit away from a given one. The engine lists and plays every move. */
import {
  applyMove,
  checkMove,
  cityOf,
  copyState,
  departmentIn,
  editionOf,
  movesWithinReach,
  roomAt,
  saleNeeded,
  standingIn,
  type Cell,
  type GameState,
  type Move,
} from '../../engine';
import { DONE, freeStation } from '../search/beam';
import { deedKey, familyOf, type Deed } from './changes';

/** A turn as far as the `done` that would end its round. */
export interface Variation {
  deeds: Deed[];
  moves: Move[];
  end: GameState;
}

/** The same deed from the other stations of its room, or on the other sites of its city. */
function equivalents(state: GameState, move: Move): Move[] {
  const cell = 'cell' in move ? move.cell : 'from' in move && move.station !== undefined ? move.from : null;
  if (!cell) return [];
  const room = roomAt(state, cell);
  if (move.type === 'activate') {
    const free = freeStation(state, room);
    return free ? [{ ...move, station: free.station }] : [];
  }
  const stations = departmentIn(state, room)?.stations ?? [];
  const moves = stations.map((_, station) => ({ ...move, station }));
  if (move.type !== 'buildProject') return moves;
  return cityOf(editionOf(state), move.city).sites.flatMap((_, site) =>
    moves.map((each) => ({ ...each, site })),
  );
}

/** The moves that do a deed now, with any sale that it needs. */
function movesFor(state: GameState, wanted: Move): Move[] | null {
  const paidFor = (move: Move): Move[] | null => {
    const count = saleNeeded(state, move);
    return count === null ? null : count > 0 ? [{ type: 'sellGoods', count }, move] : [move];
  };
  let moves = paidFor(wanted);
  if (!moves) for (const move of equivalents(state, wanted)) moves ??= paidFor(move);
  return moves;
}

/** Called in each position of a turn, with how many deeds have been done. */
type Visit = (state: GameState, done: number) => void;

/** Does the deeds in order. One that cannot be done yet waits until it can, and is dropped when its step ends. */
export function playDeeds(start: GameState, plan: readonly Deed[], visit?: Visit): Variation | null {
  const end = copyState(start);
  const waiting = [...plan];
  const played: Variation = { deeds: [], moves: [], end };
  for (;;) {
    visit?.(end, played.deeds.length);
    let moves: Move[] | null = null;
    for (let index = 0, deed; !moves && (deed = waiting[index]); index++) {
      moves = deed.step === end.step ? movesFor(end, deed.move) : null;
      if (moves) played.deeds.push(...waiting.splice(index, 1));
    }
    if (!moves && end.step === 'activation') return played;
    // A choice of the setup cannot be passed up.
    if (!moves && checkMove(end, DONE)) return null;
    for (const move of moves ?? [DONE]) {
      applyMove(end, move);
      played.moves.push(move);
    }
  }
}

function hasVacancy(state: GameState, cell: Cell): boolean {
  const room = roomAt(state, cell);
  return standingIn(room) + room.lying < (departmentIn(state, room)?.stations.length ?? 0);
}

/** Moves with this much in common do nearly the same, so one is tried for all. There is none for a pointless move. */
function sortOf(state: GameState, move: Move, replaced: Move | undefined): string | null {
  switch (move.type) {
    case 'done':
    case 'sellGoods':
    case 'chooseStart':
    case 'switchAction':
      return null;
    case 'move':
    case 'jump': {
      const sameEmployee =
        replaced && 'from' in replaced
          ? replaced.from === move.from && replaced.station === move.station
          : move.station === undefined;
      return sameEmployee && hasVacancy(state, move.to) ? deedKey(move) : null;
    }
    case 'buildProject':
      return replaced?.type === 'buildProject' && replaced.city === move.city ? move.project : move.city;
    case 'buildDepartment':
      return replaced?.type === 'buildDepartment' && replaced.department === move.department
        ? move.at
        : `tile ${move.department}`;
    default:
      return deedKey(move);
  }
}

/** A deed, and the activation that it makes possible. */
function deedsFor(state: GameState, move: Move): Deed[] {
  const deed = { move, step: state.step, key: deedKey(move) };
  const cell = 'to' in move ? move.to : 'at' in move ? move.at : null;
  if (!cell) return [deed];
  const station = freeStation(state, roomAt(state, cell))?.station ?? 0;
  const activate: Move = { type: 'activate', cell, station };
  return [deed, { move: activate, step: 'activation', key: deedKey(activate) }];
}

export interface Choosing {
  /** The keys of deeds that are always tried. */
  favoured: ReadonlySet<string>;
  /** Whether any others are. */
  broad: boolean;
}

/** Every plan that leaves one deed out, swaps one for another of its family, or adds one. */
export function editsOf(start: GameState, deeds: readonly Deed[], { favoured, broad }: Choosing): Deed[][] {
  const plans = deeds.map((_, index) => deeds.toSpliced(index, 1));
  /** An addition goes in the last place where it can be done, so that it takes nothing that your own deeds need. */
  const additions = new Map<string, Deed[]>();
  playDeeds(start, deeds, (state, done) => {
    const next = deeds[done];
    const replaced = next?.step === state.step ? next.move : undefined;
    const swaps = new Map<string, Deed[]>();
    for (const move of movesWithinReach(state)) {
      const key = deedKey(move);
      const sort = (against?: Move) =>
        favoured.has(key) ? key : broad ? sortOf(state, move, against) : null;
      const added = sort();
      if (added) additions.set(added, deeds.toSpliced(done, 0, ...deedsFor(state, move)));
      const swapped =
        replaced && key !== next?.key && familyOf(move) === familyOf(replaced) && sort(replaced);
      if (swapped && !swaps.has(swapped))
        swaps.set(swapped, deeds.toSpliced(done, 1, ...deedsFor(state, move)));
    }
    plans.push(...swaps.values());
  });
  return [...plans, ...additions.values()];
}
