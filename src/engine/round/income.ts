import { arrive } from '../company/employees';
import { builtSpaces } from '../company/tabs';
import { cannotUseSpace, gainTransport, lowerSpaces } from '../company/transport';
import type { Amount } from '../edition/figures';
import { must, PROJECTS, type Project } from '../ids';
import type { MoveOf } from '../moves';
import { addAmount, gain } from '../purse';
import { isBetween, type Rule } from '../moveRule';
import type { Table } from '../state';

type Cash = MoveOf<'takeIncome'>['cash'];

/** How many of a tab's built spaces may pay money instead of their income. */
export const cashSpaces = (table: Table, project: Project): number =>
  builtSpaces(table, project).filter((space) => space.orMoney).length;

/** What a tab's built projects pay, when `cash` of them pay money instead. */
export function tabIncome(table: Table, project: Project, cash = 0): Amount {
  let total: Amount = {};
  for (const { income, orMoney } of builtSpaces(table, project)) {
    total = addAmount(total, orMoney && cash-- > 0 ? { money: orMoney } : (income ?? {}));
  }
  return total;
}

function cashChoices(table: Table): Cash[] {
  const choices: Cash[] = [undefined];
  for (const project of PROJECTS) {
    const without = choices.length;
    const most = cashSpaces(table, project);
    for (let count = 1; count <= most; count++) {
      for (let index = 0; index < without; index++) choices.push({ ...choices[index], [project]: count });
    }
  }
  return choices;
}

export const takeIncome: Rule<'takeIncome'> = {
  steps: ['event'],
  check(table, { employees, cash, space }) {
    const region = table.turn.income;
    if (!region) return 'noIncomeNow';
    if (!isBetween(employees, 1, table.you.missions[region])) return 'notOnMission';
    if (cash && PROJECTS.some((project) => !isBetween(cash[project] ?? 0, 0, cashSpaces(table, project))))
      return 'badCash';
    return cannotUseSpace(table, region, space);
  },
  list(table, out) {
    const region = table.turn.income;
    if (!region || table.you.missions[region] === 0) return;
    const lower = lowerSpaces(table, region);
    for (const cash of cashChoices(table)) {
      for (let employees = 1; employees <= table.you.missions[region]; employees++) {
        const move: MoveOf<'takeIncome'> = cash
          ? { type: 'takeIncome', employees, cash }
          : { type: 'takeIncome', employees };
        out.push(move);
        for (let space = 0; space < lower; space++) out.push({ ...move, space });
      }
    }
  },
  play(state, { employees, cash, space }, sink) {
    const region = must(state.turn.income, 'income');
    state.turn.income = null;
    state.you.missions[region] -= employees;
    arrive(state, employees);
    sink?.push({ type: 'returned', region, employees });
    // Ruling: with Archives, all who come back together are paid from one space.
    gainTransport(state, region, space, employees, sink);
    for (const project of PROJECTS)
      gain(state, tabIncome(state, project, cash?.[project]), 1, { at: 'tab', project }, sink);
  },
};
