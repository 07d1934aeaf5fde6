import type { Sink } from './events';
import type { Move, MoveOf, MoveType, Reason } from './moves';
import type { GameState, Step, Table } from './state';

/** One kind of move. `check` and `list` share their predicates, and a property test holds them equal. */
export interface Rule<T extends MoveType> {
  steps: readonly Step[];
  check(table: Table, move: MoveOf<T>): Reason | null;
  /** Adds every legal move of this kind, leaving out each optional field that is at its default. */
  list(table: Table, out: Move[]): void;
  /** Changes the state in place. The move has passed `check`. */
  play(state: GameState, move: MoveOf<T>, sink: Sink): void;
}

export const isBetween = (value: number | undefined, low: number, high: number): value is number =>
  value !== undefined && Number.isInteger(value) && value >= low && value <= high;
