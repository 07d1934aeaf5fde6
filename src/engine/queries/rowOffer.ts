/** What an action would give you in the open round, and what would limit it. */
import { projectCost } from '../company/building';
import { donationCost } from '../company/giving';
import { waitingDisks } from '../company/tabs';
import { readyWorkers } from '../company/workers';
import type { Amount } from '../edition/figures';
import { PROJECTS, type Action } from '../ids';
import { applyMove, listMoves } from '../rulebook';
import type { GameState, Table } from '../state';
import { eventFor } from './cases';
import { previewMove } from './preview';

export interface RowOffer {
  /** With everyone on that Mission brought home. None if the event has no income. */
  income: { employees: number; pays: Amount } | null;
  /** Your purse is as that income leaves it. None if the event has no donation. */
  donation: { price: number; money: number; goods: number; hasDisk: boolean } | null;
  moves: number;
  study: number;
  /** Employees who lie in the Company, and so have a use for moves. */
  lying: number;
  /** Those who could build a project, the disks that wait for them, and how many of those your goods pay for. */
  building: { builders: number; disks: number; paidFor: number };
  /** Those who could build a Department, and whether your goods pay for one. */
  planning: { planners: number; paidFor: boolean };
  /** Those who stand ready in the action's other Departments. */
  workers: number;
}

function projectsPaidFor(table: Table): number {
  const costs = PROJECTS.flatMap((project) =>
    Array<number>(waitingDisks(table, project)).fill(projectCost(table, project, undefined).goods ?? 0),
  );
  let { goods } = table.you;
  return costs.sort((a, b) => a - b).filter((cost) => (goods -= cost) >= 0).length;
}

function takeIncome(state: GameState): RowOffer['income'] {
  if (!state.turn.income) return null;
  const employees = state.you.missions[state.turn.income];
  const move = { type: 'takeIncome', employees } as const;
  const pays = previewMove(state, move)?.gain ?? {};
  if (employees > 0) applyMove(state, move);
  return { employees, pays };
}

/** It is read from your turn played on a copy, with all the income taken and nothing spent. */
export function rowOffer(table: Table, action: Action): RowOffer {
  const { state } = eventFor(table, action);
  const { you, turn } = state;
  const income = takeIncome(state);
  const donation = turn.donation
    ? { price: donationCost(state), money: you.money, goods: you.goods, hasDisk: you.disks > 0 }
    : null;
  applyMove(state, { type: 'done' });
  return {
    income,
    donation,
    moves: turn.moves,
    study: turn.study,
    lying: you.company.reduce((sum, { lying }) => sum + lying, 0),
    building: {
      builders: readyWorkers(state, ['builder']).length,
      disks: PROJECTS.reduce((sum, project) => sum + waitingDisks(state, project), 0),
      paidFor: projectsPaidFor(state),
    },
    planning: {
      planners: readyWorkers(state, ['planning']).length,
      paidFor: listMoves(state, 'buildDepartment').length > 0,
    },
    workers: readyWorkers(state, ['offers', 'trade', 'regional', 'charity']).length,
  };
}
