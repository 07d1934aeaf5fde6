import { departmentOf, editionOf } from '../edition';
import type { DepartmentFigures } from '../edition/figures';
import { cellIndex, must, NEW_LOBBY, type Action, type Cell, type DepartmentId } from '../ids';
import type { Room, Table } from '../state';

export const roomAt = (table: Table, cell: Cell): Room => must(table.you.company[cellIndex(cell)], 'cell');

export function roomOf(table: Table, department: DepartmentId): Room | undefined {
  for (const room of table.you.company) if (room.holds === department) return room;
  return undefined;
}

/** The Department in a room; none for the Lobby or an empty cell. */
export const departmentIn = (table: Table, room: Room): DepartmentFigures | undefined =>
  room.holds === null || room.holds === 'lobby' ? undefined : departmentOf(editionOf(table), room.holds);

export const standsOn = (room: Room, station: number): boolean =>
  Number.isInteger(station) && station >= 0 && station < 31 && (room.standing & (1 << station)) !== 0;

export function standingIn(room: Room): number {
  let count = 0;
  for (let bits = room.standing; bits; bits &= bits - 1) count++;
  return count;
}

/** Ruling: the permanent Human Resources employee is never counted. */
export function standingCount(table: Table): number {
  let count = 0;
  for (const room of table.you.company) count += standingIn(room);
  return count;
}

export const isStaffed = (table: Table, department: DepartmentId): boolean =>
  (roomOf(table, department)?.standing ?? 0) !== 0;

/** Starting and unstaffed Departments count. */
export function departmentCount(table: Table, type: Action): number {
  let count = 0;
  for (const room of table.you.company) if (departmentIn(table, room)?.type === type) count++;
  return count;
}

/** Employees lie down in the Lobby, and each may then jump to a New Lobby. */
export function arrive(table: Table, count: number): void {
  const { lobby } = editionOf(table);
  roomAt(table, lobby).lying += count;
  const newLobby = roomOf(table, NEW_LOBBY);
  if (newLobby)
    table.turn.jumps = { count: (table.turn.jumps?.count ?? 0) + count, from: lobby, to: newLobby.cell };
}
