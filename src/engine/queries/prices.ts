import { projectCost } from '../company/building';
import { departmentIn, roomAt } from '../company/employees';
import { donationCost } from '../company/giving';
import { moveCost } from '../company/movement';
import { departmentCost } from '../company/planning';
import { tabCost, trackCost } from '../company/study';
import { tradeCost } from '../company/work';
import { effectIn } from '../company/workers';
import type { Amount } from '../edition/figures';
import type { Move } from '../moves';
import { addAmount } from '../purse';
import { activationCost } from '../round/activation';
import { checkMove, legalMoves } from '../rulebook';
import type { Table } from '../state';

function printedCost(table: Table, move: Move): Amount {
  switch (move.type) {
    case 'move':
      return { moves: moveCost(table, move.from, move.to) };
    case 'donate':
    case 'copyDonation':
      return { money: donationCost(table) };
    case 'work': {
      const effect = effectIn(roomAt(table, move.cell));
      return effect?.kind === 'trade' ? tradeCost(effect.cost, move.count ?? 0) : {};
    }
    case 'buildDepartment':
      return departmentCost(move.department, roomAt(table, move.at));
    case 'buildProject':
      return projectCost(table, move.project, effectIn(roomAt(table, move.cell)));
    case 'advanceTab':
      return { study: tabCost(table, move.project) };
    case 'advanceTrack':
      return { study: trackCost(table, move.region) };
    case 'activate':
      return activationCost(
        departmentIn(table, roomAt(table, move.cell))?.stations[move.station] ?? 0,
        move.pay,
      );
    case 'sellGoods':
      return { goods: move.count };
    default:
      return {};
  }
}

/** What a move costs, whether or not you can pay it. */
export const costOf = (table: Table, move: Move): Amount => addAmount({}, printedCost(table, move));

const afterSale = (table: Table, count: number): Table => ({
  ...table,
  you: { ...table.you, money: table.you.money + count, goods: table.you.goods - count },
});

/** The fewest goods whose sale would make a move legal: 0 if it is already, null if no sale would. */
export function saleNeeded(table: Table, move: Move): number | null {
  const reason = checkMove(table, move);
  if (reason !== 'tooLittleMoney') return reason ? null : 0;
  const short = (costOf(table, move).money ?? 0) - table.you.money;
  return short <= table.you.goods && !checkMove(afterSale(table, short), move) ? short : null;
}

/** The legal moves, and those that some sale of goods would make legal. */
export function movesWithinReach(table: Table): Move[] {
  const { you } = table;
  if (you.goods === 0) return legalMoves(table);
  const richer = { ...table, you: { ...you, money: you.money + you.goods } };
  return legalMoves(richer).filter((move) => saleNeeded(table, move) !== null);
}
