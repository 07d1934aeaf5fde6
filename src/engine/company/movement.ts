import type { Sink } from '../events';
import { CELLS, columnOf, floorOf, must, type Cell } from '../ids';
import type { Move, MoveOf, Reason } from '../moves';
import type { Rule } from '../moveRule';
import type { Jumps, Table } from '../state';
import { roomAt, standsOn } from './employees';

type Relocation = MoveOf<'move' | 'jump'>;

export function moveCost(table: Table, from: Cell, to: Cell): number {
  const across = Math.abs(columnOf(from) - columnOf(to));
  const up = Math.abs(floorOf(from) - floorOf(to));
  return table.turn.diagonal ? Math.max(across, up) : across + up;
}

function cannotLift(table: Table, { from, station, to }: Relocation): Reason | null {
  const room = roomAt(table, from);
  if (station === undefined && room.lying === 0) return 'nobodyLying';
  if (station !== undefined && !standsOn(room, station)) return 'nobodyStanding';
  return from === to ? 'sameCell' : null;
}

function listRelocations(
  table: Table,
  type: Relocation['type'],
  allows: (from: Cell, standing: boolean, to: Cell) => boolean,
  out: Move[],
): void {
  for (const room of table.you.company) {
    if (room.lying === 0 && room.standing === 0) continue;
    const from = room.cell;
    for (const to of CELLS) {
      if (to === from) continue;
      if (room.lying > 0 && allows(from, false, to)) out.push({ type, from, to });
      if (room.standing === 0 || !allows(from, true, to)) continue;
      for (let station = 0; room.standing >> station; station++)
        if (standsOn(room, station)) out.push({ type, from, station, to });
    }
  }
}

function relocate(table: Table, { type, from, station, to }: Relocation, sink: Sink): void {
  const room = roomAt(table, from);
  if (station === undefined) room.lying--;
  else room.standing &= ~(1 << station);
  roomAt(table, to).lying++;
  sink?.push({ type: 'moved', from, to, free: type === 'jump' });
}

const inReach = (table: Table, from: Cell, to: Cell): boolean =>
  moveCost(table, from, to) <= table.turn.moves;

export const move: Rule<'move'> = {
  steps: ['staffing', 'departments'],
  check: (table, move) =>
    cannotLift(table, move) ?? (inReach(table, move.from, move.to) ? null : 'tooFewMoves'),
  list(table, out) {
    if (table.turn.moves > 0) listRelocations(table, 'move', (from, _, to) => inReach(table, from, to), out);
  },
  play(state, move, sink) {
    state.turn.moves -= moveCost(state, move.from, move.to);
    relocate(state, move, sink);
  },
};

const offers = (jumps: Jumps, from: Cell, standing: boolean, to: Cell): boolean =>
  (jumps.from === null || (jumps.from === from && !standing)) && (jumps.to === null || jumps.to === to);

export const jump: Rule<'jump'> = {
  steps: ['event', 'departments'],
  check(table, move) {
    const { jumps } = table.turn;
    if (!jumps) return 'noJump';
    return (
      cannotLift(table, move) ??
      (offers(jumps, move.from, move.station !== undefined, move.to) ? null : 'wrongJump')
    );
  },
  list(table, out) {
    const { jumps } = table.turn;
    if (jumps) listRelocations(table, 'jump', (from, standing, to) => offers(jumps, from, standing, to), out);
  },
  play(state, move, sink) {
    const { count, from, to } = must(state.turn.jumps, 'jump');
    state.turn.jumps = count > 1 ? { count: count - 1, from, to } : null;
    relocate(state, move, sink);
  },
};
