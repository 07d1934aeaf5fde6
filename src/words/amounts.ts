/** Money, goods and whatever else is gained or paid. */
import { plural, t } from '@lingui/core/macro';
import { AMOUNT_KINDS, type Amount, type AmountKind, type Opening } from '../engine';
import { listed, signed } from './format';

export const dollars = (money: number): string => t`$${money}`;

const UNITS: Record<AmountKind, (count: number) => string> = {
  money: dollars,
  goods: (count) => plural(count, { other: '# goods' }),
  vp: (vp) => t`${vp} VP`,
  study: (count) => plural(count, { other: '# study' }),
  moves: (count) => plural(count, { one: '# move', other: '# moves' }),
  employees: (count) => plural(count, { one: '# new employee', other: '# new employees' }),
};

function unitWords(amount: Amount, units: typeof UNITS): string {
  const parts = AMOUNT_KINDS.flatMap((kind) => (amount[kind] ? units[kind](amount[kind]) : []));
  return parts.length > 0 ? listed(parts) : t({ message: 'nothing', context: 'an amount' });
}

/** For a label or a formula: "$3 and 1 goods", or "nothing". */
export const amountWords = (amount: Amount): string => unitWords(amount, UNITS);

/** For a sentence: "$3 and 1 goods cube". */
export const spokenAmount = (amount: Amount): string =>
  unitWords(amount, {
    ...UNITS,
    goods: (count) => plural(count, { one: '# goods cube', other: '# goods cubes' }),
  });

/** "$12, 4 goods, 0 VP, 5 employees in the Lobby and 6 moves" */
export function openingWords({ money, goods, vp: points, employees, moves }: Opening): string {
  const vp = signed(points, 'negative');
  return listed([
    dollars(money),
    UNITS.goods(goods),
    t`${vp} VP`,
    plural(employees, { one: '# employee in the Lobby', other: '# employees in the Lobby' }),
    UNITS.moves(moves),
  ]);
}
