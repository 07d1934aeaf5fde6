/** Who may act in the Departments step, and the bookkeeping when they do. */
import type { Sink } from '../events';
import { cellIndex, must, type Region } from '../ids';
import type { Reason, Worker } from '../moves';
import type { Room, Table } from '../state';
import { effectOf, type Effect } from './effects';
import { departmentIn, roomAt, standsOn } from './employees';

export function effectIn(room: Room): Effect | undefined {
  return room.holds === null || room.holds === 'lobby' ? undefined : effectOf(room.holds);
}

/** Why this station cannot act now, whatever it would do. */
export function cannotAct(table: Table, room: Room, station: number): Reason | null {
  const { turn } = table;
  if (!standsOn(room, station)) return 'nobodyStanding';
  if (departmentIn(table, room)?.type !== turn.action) return 'wrongAction';
  if (turn.finished & (1 << cellIndex(room.cell))) return 'departmentFinished';
  if (turn.working === room.cell && turn.used & (1 << station)) return 'employeeUsed';
  return null;
}

export interface ReadyWorker extends Worker {
  effect: Effect;
}

/** The employees who may still act, in Departments with one of these kinds of effect. */
export function readyWorkers(table: Table, kinds: readonly Effect['kind'][]): ReadyWorker[] {
  const workers: ReadyWorker[] = [];
  for (const room of table.you.company) {
    const effect = room.standing ? effectIn(room) : undefined;
    if (!effect || !kinds.includes(effect.kind)) continue;
    for (let station = 0; room.standing >> station; station++) {
      if (!cannotAct(table, room, station)) workers.push({ cell: room.cell, station, effect });
    }
  }
  return workers;
}

/** Marks the employee used, closes the Department used before, and sends the employee on any Mission. */
export function employ(
  table: Table,
  { cell, station }: Worker,
  mission: Region | undefined,
  sink: Sink,
): void {
  const { turn } = table;
  const room = roomAt(table, cell);
  if (turn.working !== cell) {
    if (turn.working) turn.finished |= 1 << cellIndex(turn.working);
    turn.working = cell;
    turn.used = 0;
  }
  turn.used |= 1 << station;
  sink?.push({ type: 'worked', department: must(departmentIn(table, room), 'Department').id, cell });
  if (!mission) return;
  room.standing &= ~(1 << station);
  table.you.missions[mission]++;
  sink?.push({ type: 'missionBegan', cell, region: mission });
}
