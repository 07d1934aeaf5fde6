import { arrive } from './company/employees';
import type { Amount } from './edition/figures';
import type { Place, Sink } from './events';
import type { Reason } from './moves';
import { isBetween, type Rule } from './moveRule';
import type { Table } from './state';

export const AMOUNT_KINDS = ['money', 'goods', 'vp', 'study', 'moves', 'employees'] as const;
export type AmountKind = (typeof AMOUNT_KINDS)[number];

export const isNothing = (amount: Amount): boolean => AMOUNT_KINDS.every((kind) => !amount[kind]);

/** `base` plus `times` lots of `amount`, with no zero entries. */
export function addAmount(base: Amount, amount: Amount, times = 1): Amount {
  const sum: Amount = {};
  for (const kind of AMOUNT_KINDS) {
    const value = (base[kind] ?? 0) + (amount[kind] ?? 0) * times;
    if (value) sum[kind] = value;
  }
  return sum;
}

export function cannotPay({ you, turn }: Table, cost: Amount): Reason | null {
  if (you.goods < (cost.goods ?? 0)) return 'tooFewGoods';
  // The track can be below 0, which bars nothing that costs no VP.
  if (cost.vp && you.vp < cost.vp) return 'tooFewVp';
  if (turn.study < (cost.study ?? 0)) return 'tooLittleStudy';
  if (turn.moves < (cost.moves ?? 0)) return 'tooFewMoves';
  // Money comes last, so that this reason means that money alone is short and a sale could mend it.
  if (you.money < (cost.money ?? 0)) return 'tooLittleMoney';
  return null;
}

function credit({ you, turn }: Table, amount: Amount, times: number): void {
  if (amount.money) you.money += amount.money * times;
  if (amount.goods) you.goods += amount.goods * times;
  if (amount.vp) you.vp += amount.vp * times;
  if (amount.study) turn.study += amount.study * times;
  if (amount.moves) turn.moves += amount.moves * times;
}

export function pay(table: Table, cost: Amount, place: Place, sink: Sink): void {
  credit(table, cost, -1);
  if (sink && !isNothing(cost)) sink.push({ type: 'paid', amount: addAmount({}, cost), place });
}

export function gain(table: Table, amount: Amount, times: number, place: Place, sink: Sink): void {
  credit(table, amount, times);
  const hired = Math.min((amount.employees ?? 0) * times, table.you.recruits);
  if (hired > 0) {
    table.you.recruits -= hired;
    arrive(table, hired);
  }
  if (!sink) return;
  const got = addAmount({ employees: hired }, { ...amount, employees: 0 }, times);
  if (!isNothing(got)) sink.push({ type: 'gained', amount: got, place });
}

export const sellGoods: Rule<'sellGoods'> = {
  steps: ['staffing', 'choice', 'event', 'departments', 'activation'],
  check({ you }, { count }) {
    if (!isBetween(count, 1, Infinity)) return 'badCount';
    return count > you.goods ? 'tooFewGoods' : null;
  },
  list({ you }, out) {
    for (let count = 1; count <= you.goods; count++) out.push({ type: 'sellGoods', count });
  },
  play({ you }, { count }, sink) {
    you.goods -= count;
    you.money += count;
    sink?.push({ type: 'sold', count });
  },
};
