import { cellIndex, type Cell } from '../ids';
import type { Move, MoveType } from '../moves';
import { isNothing } from '../purse';
import { endsJumps } from '../rulebook';
import type { Table } from '../state';
import { previewMove } from './preview';
import { movesWithinReach } from './prices';

/** Something usable that a move would give up. */
export type Forfeit =
  | { kind: 'income' | 'donation' | 'moves' | 'study' | 'jump' | 'activation' }
  | { kind: 'employee' | 'unpaid'; cell: Cell };

/** A step that offers nothing but `done` and selling, whatever you sold, needs no press. */
export const passesByItself = (table: Table): boolean =>
  (table.step === 'event' || table.step === 'departments') &&
  movesWithinReach(table).every(({ type }) => type === 'done' || type === 'sellGoods');

const actingCell = (move: Move): Cell | null =>
  'cell' in move && move.type !== 'activate' ? move.cell : null;

/** Work that pays nothing, and sends nobody on a Mission. */
function unpaid(table: Table, move: Move): Forfeit[] {
  if (move.type !== 'work' || move.mission) return [];
  const gain = previewMove(table, move)?.gain;
  return gain && isNothing(gain) ? [{ kind: 'unpaid', cell: move.cell }] : [];
}

/** What you could still use now, and could not after this move. */
export function forfeitsOf(table: Table, move: Move): Forfeit[] {
  const { step, turn } = table;
  const cell = actingCell(move);
  const leaves = cell && turn.working !== cell ? turn.working : null;
  const lifts = (move.type === 'move' || move.type === 'jump') && move.station !== undefined;
  if (move.type !== 'done' && !turn.jumps && !leaves && !lifts) return unpaid(table, move);

  const open = movesWithinReach(table);
  const can = (...types: MoveType[]) => open.some(({ type }) => types.includes(type));
  const forfeits = unpaid(table, move);
  if (endsJumps(move) && can('jump')) forfeits.push({ kind: 'jump' });
  if (leaves && open.some((other) => actingCell(other) === leaves))
    forfeits.push({ kind: 'employee', cell: leaves });
  if (
    lifts &&
    open.some(
      (other) => actingCell(other) === move.from && 'station' in other && other.station === move.station,
    )
  ) {
    forfeits.push({ kind: 'employee', cell: move.from });
  }
  if (move.type !== 'done') return forfeits;

  if (can('takeIncome')) forfeits.push({ kind: 'income' });
  if (can('donate')) forfeits.push({ kind: 'donation' });
  if (can('move')) forfeits.push({ kind: 'moves' });
  // Study gained in the event carries into the Departments step.
  if (step !== 'event' && can('advanceTab', 'advanceTrack')) forfeits.push({ kind: 'study' });
  if (can('activate')) forfeits.push({ kind: 'activation' });
  const idle = new Set(open.flatMap((other) => actingCell(other) ?? []));
  for (const unused of [...idle].sort((a, b) => cellIndex(a) - cellIndex(b)))
    forfeits.push({ kind: 'employee', cell: unused });
  return forfeits;
}
