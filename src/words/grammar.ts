/** English grammar, for text that is not yet a whole message. Add no use of it. */
import { columnOf, floorOf, roomAt, type Cell, type Table } from '../engine';
import { departmentName } from './names';

export const FLOORS = ['ground floor', 'second floor', 'third floor', 'top floor'];
const COLUMNS = ['far left', 'centre left', 'centre right', 'far right'];

export const floorName = (cell: Cell): string => FLOORS[floorOf(cell)] ?? '';
/** "top floor, far left" */
export const cellName = (cell: Cell): string => `${floorName(cell)}, ${COLUMNS[columnOf(cell)]}`;

/** A cell by what it holds: "Sales", "the Lobby", "the empty room (top floor, far left)". */
export function roomName(table: Table, cell: Cell): string {
  const { holds } = roomAt(table, cell);
  if (holds === null) return `the empty room (${cellName(cell)})`;
  return holds === 'lobby' ? 'the Lobby' : departmentName(holds);
}

/** "1 move", "3 moves" */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
/** "five", "12" */
export const spelled = (count: number): string => NUMBERS[count] ?? String(count);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
