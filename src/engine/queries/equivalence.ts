import { moveKey, type Move } from '../moves';
import type { Table } from '../state';
import { movesWithinReach, saleNeeded } from './prices';

/** A station's price makes one activation unlike another. */
const anyEmployee = (move: Move): Move =>
  'station' in move && move.station !== undefined && move.type !== 'activate'
    ? { ...move, station: 0 }
    : move;

/** Whether two moves differ at most in which of a room's standing employees makes them. */
export const isEquivalent = (a: Move, b: Move): boolean =>
  moveKey(anyEmployee(a)) === moveKey(anyEmployee(b));

/** The move if it is within reach, or else an equivalent one that is. */
export const reachableAs = (table: Table, move: Move): Move | undefined =>
  saleNeeded(table, move) === null
    ? movesWithinReach(table).find((other) => isEquivalent(other, move))
    : move;
