/** Several moves that one touch makes. */
import { departmentIn, standsOn } from '../company/employees';
import { withDeck } from '../copy';
import type { Move, Reason } from '../moves';
import { applyMove, checkMove } from '../rulebook';
import type { Table } from '../state';
import { costOf } from './prices';
import type { Target } from './targets';

export interface StudyRun {
  moves: Move[];
  /** The whole cost, whether or not you have it. */
  study: number;
  /** Why it cannot be done now. */
  reason: Reason | null;
}

/** The advances that reach a space of a track or a tab. None for a space that you have reached, or any other piece. */
export function studyRun(table: Table, target: Target): StudyRun | null {
  if (target[0] !== 'track' && target[0] !== 'tab') return null;
  const state = withDeck(table, []);
  const run: StudyRun = { moves: [], study: 0, reason: null };
  const at = () => (target[0] === 'track' ? state.you.transport[target[1]] : state.you.tabs[target[1]].space);
  while (at() < target[2]) {
    const move: Move =
      target[0] === 'track'
        ? { type: 'advanceTrack', region: target[1] }
        : { type: 'advanceTab', project: target[1] };
    run.moves.push(move);
    run.study += costOf(state, move).study ?? 0;
    // A shortage of study is the least of the reasons: more of it would not mend the others.
    if (run.reason === null || run.reason === 'tooLittleStudy')
      run.reason = checkMove(state, move) ?? run.reason;
    applyMove(state, move);
  }
  return run.moves.length > 0 ? run : null;
}

export interface ActivationRun {
  moves: Move[];
  money: number;
  /** Goods that would have to be sold first. */
  sale: number;
}

/**
 * Standing up everyone who can stand, each on the cheapest free station. There is none for a lone employee, beyond
 * your means, or under Payroll Management, whose terms are a choice.
 */
export function activationRun(table: Table): ActivationRun | null {
  if (table.step !== 'activation' || table.turn.payroll) return null;
  const stations = table.you.company.flatMap((room) =>
    (departmentIn(table, room)?.stations ?? [])
      .flatMap((price, station) => (standsOn(room, station) ? [] : { cell: room.cell, station, price }))
      .sort((a, b) => a.price - b.price)
      .slice(0, room.lying),
  );
  const money = stations.reduce((sum, { price }) => sum + price, 0);
  const sale = Math.max(0, money - table.you.money);
  if (stations.length < 2 || sale > table.you.goods) return null;
  return { moves: stations.map(({ cell, station }) => ({ type: 'activate', cell, station })), money, sale };
}
