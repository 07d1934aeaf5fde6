/** What you start with: the standard opening, or one bought in A New Beginning. */
import { roomAt, standingCount } from '../company/employees';
import { editionOf } from '../edition';
import type { Opening } from '../edition/figures';
import { twistedOpening } from '../edition/twists';
import { EMPLOYEES } from '../ids';
import type { Rule } from '../moveRule';
import type { Table } from '../state';

/** Lays out what you start with, in place of whatever you had. */
export function open(table: Table, opening: Opening): void {
  const { money, goods, vp, employees } = opening;
  table.opening = opening;
  Object.assign(table.you, { money, goods, vp, recruits: EMPLOYEES - employees - standingCount(table) });
  roomAt(table, editionOf(table).lobby).lying = employees;
}

export const START_BUDGET = 50;

export const START_ROWS = ['goods', 'employees', 'vp', 'moves'] as const;
/** One entry from each row. */
export type Start = Record<(typeof START_ROWS)[number], number>;

/** Each row's entries, with their prices. */
// prettier-ignore
export const START_PRICES: Record<keyof Start, ReadonlyMap<number, number>> = {
  goods: new Map([[2, 6], [3, 9], [4, 12], [5, 15], [6, 18]]),
  employees: new Map([[3, 0], [4, 8], [5, 16], [6, 24], [7, 32]]),
  vp: new Map([[-6, -12], [-3, -6], [0, 0], [3, 6], [6, 12]]),
  moves: new Map([[4, 5], [5, 8], [6, 10], [8, 15], [10, 20]]),
};

/** Infinity if an entry is not on offer. */
export const startCost = (start: Start): number =>
  START_ROWS.reduce((sum, row) => sum + (START_PRICES[row].get(start[row]) ?? Infinity), 0);

/** Ruling: there is no bid for first player, since you always choose first. */
export const chooseStart: Rule<'chooseStart'> = {
  steps: ['start'],
  check(_, start) {
    const cost = startCost(start);
    return cost === Infinity ? 'badChoice' : cost > START_BUDGET ? 'startTooDear' : null;
  },
  list(_, out) {
    for (const goods of START_PRICES.goods.keys())
      for (const employees of START_PRICES.employees.keys())
        for (const vp of START_PRICES.vp.keys())
          for (const moves of START_PRICES.moves.keys()) {
            const start = { type: 'chooseStart', goods, employees, vp, moves } as const;
            if (startCost(start) <= START_BUDGET) out.push(start);
          }
  },
  play(state, start, sink) {
    const { goods, employees, vp, moves } = start;
    const bought = { money: START_BUDGET - startCost(start), goods, employees, vp, moves };
    const opening = twistedOpening(bought, state.twists);
    open(state, opening);
    state.step = 'tabs';
    sink?.push({ type: 'startChosen', opening });
  },
};
