import type { Amount } from '../edition/figures';
import { NEW_LOBBY, PROPERTY_MANAGEMENT } from '../ids';
import type { Reason } from '../moves';
import { cannotPay, pay } from '../purse';
import type { Rule } from '../moveRule';
import type { Room, Table } from '../state';
import { TERMS } from './effects';
import { isStaffed, roomAt, roomOf } from './employees';
import { cannotAct, effectIn, employ, readyWorkers } from './workers';

export const departmentCost = (department: number, room: Room): Amount => ({
  goods:
    (room.lying > 0 ? TERMS.planning.occupied : TERMS.planning.goods) +
    (department === NEW_LOBBY ? TERMS.newLobby.extraGoods : 0),
});

/** Why this tile cannot be the next that you build, wherever it would go. */
export function cannotBuildTile(table: Table, department: number): Reason | null {
  const { reserved } = table.you;
  if (reserved !== null) return department === reserved ? null : 'reservedFirst';
  if (roomOf(table, department)) return 'secondCopy';
  return table.supply.includes(department) ? null : 'notInSupply';
}

const cannotBuildIn = (table: Table, department: number, room: Room): Reason | null =>
  room.holds === null ? cannotPay(table, departmentCost(department, room)) : 'cellNotEmpty';

export function takeFromSupply(table: Table, department: number): void {
  table.supply = table.supply.toSpliced(table.supply.indexOf(department), 1);
}

/** The supply's tiles, one of each. */
export const distinctTiles = ({ supply }: Table): number[] =>
  supply.filter((tile, index) => tile !== supply[index - 1]);

const PLANNING = ['planning'] as const;

export const buildDepartment: Rule<'buildDepartment'> = {
  steps: ['departments'],
  check(table, { cell, station, department, at }) {
    const room = roomAt(table, cell);
    return (
      cannotAct(table, room, station) ??
      (effectIn(room)?.kind === 'planning' ? null : 'wrongDepartment') ??
      cannotBuildTile(table, department) ??
      cannotBuildIn(table, department, roomAt(table, at))
    );
  },
  list(table, out) {
    const workers = readyWorkers(table, PLANNING);
    if (workers.length === 0) return;
    const { reserved, company } = table.you;
    for (const department of reserved === null ? distinctTiles(table) : [reserved]) {
      if (cannotBuildTile(table, department)) continue;
      for (const room of company) {
        if (cannotBuildIn(table, department, room)) continue;
        for (const { cell, station } of workers)
          out.push({ type: 'buildDepartment', cell, station, department, at: room.cell });
      }
    }
  },
  play(state, move, sink) {
    const { department, at } = move;
    const room = roomAt(state, at);
    employ(state, move, undefined, sink);
    if (state.you.reserved === null) takeFromSupply(state, department);
    else state.you.reserved = null;
    room.holds = department;
    sink?.push({ type: 'departmentBuilt', department, cell: at });
    pay(state, departmentCost(department, room), { at: 'cell', cell: at }, sink);
    if (isStaffed(state, PROPERTY_MANAGEMENT)) state.turn.jumps = { count: 1, from: null, to: at };
  },
};
