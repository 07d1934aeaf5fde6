import { t } from '@lingui/core/macro';
import { dollars } from './amounts';

/** What an entry of A New Beginning costs. One that costs less than nothing pays you. */
export function startPriceWords(price: number): string {
  const money = Math.abs(price);
  if (price < 0)
    return t({ message: `get $${money}`, comment: 'In place of a price: this choice pays you.' });
  return price > 0 ? dollars(money) : t({ message: 'free', context: 'a price' });
}
