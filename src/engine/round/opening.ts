import { roomAt, standingCount } from '../company/employees';
import { editionOf } from '../edition';
import { EMPLOYEES } from '../ids';
import type { Opening, Table } from '../state';

export const STANDARD_OPENING: Readonly<Opening> = { money: 12, goods: 4, employees: 5, vp: 0, moves: 6 };

/** Lays out what you start with, in place of whatever you had. */
export function open(table: Table, opening: Opening): void {
  const { money, goods, vp, employees } = opening;
  table.opening = opening;
  Object.assign(table.you, { money, goods, vp, recruits: EMPLOYEES - employees - standingCount(table) });
  roomAt(table, editionOf(table).lobby).lying = employees;
}
