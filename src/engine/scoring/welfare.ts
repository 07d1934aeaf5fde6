import type { DonationId } from '../ids';
import { DONATION_LIMIT, donationRule } from './donations';
import type { Sheet } from './sheet';

/** One side's Welfare payments, and what they come to. */
export interface Payments {
  count: Partial<Record<DonationId, number>>;
  money: number;
  goods: number;
  vp: number;
}

export interface Welfare {
  /** Goods sold before paying. */
  sold: number;
  you: Payments;
  andrew: Payments;
}

const NO_PAYMENTS: Payments = { count: {}, money: 0, goods: 0, vp: 0 };

/** Every way to pay that `affordable` allows. Ruling: a payment must add at least 1 VP. */
function waysToPay(
  donations: readonly DonationId[],
  limit: number,
  affordable: (money: number, goods: number) => boolean,
): Payments[] {
  const ways = [NO_PAYMENTS];
  for (const donation of donations) {
    const rule = donationRule(donation);
    if (rule.counts !== 'payments') continue;
    for (const way of ways.slice()) {
      for (let count = 1; (count - 1) * rule.each < limit; count++) {
        const money = way.money + count * rule.money;
        const goods = way.goods + count * rule.goods;
        if (!affordable(money, goods)) break;
        ways.push({
          count: { ...way.count, [donation]: count },
          money,
          goods,
          vp: way.vp + Math.min(limit, count * rule.each),
        });
      }
    }
  }
  return ways;
}

/** The sale and payments that give you the most VP and, among those, Andrew the fewest. */
export function settleWelfare({ you, andrew }: Sheet, limit: number): Welfare {
  const withSale = (money: number, goods: number) =>
    goods <= you.goods && money + goods <= you.money + you.goods;
  const yours = waysToPay(you.donations, limit, withSale);
  const his = waysToPay(andrew.donations, DONATION_LIMIT, withSale).sort((a, b) => b.vp - a.vp);
  const mostVp = Math.max(...yours.map(({ vp }) => vp));
  const mostGoodsHeUses = Math.max(...his.map(({ goods }) => goods));

  let best: Welfare = { sold: 0, you: NO_PAYMENTS, andrew: { ...NO_PAYMENTS, vp: Infinity } };
  for (const payments of yours) {
    if (payments.vp < mostVp) continue;
    const needed = Math.max(0, payments.money - you.money);
    const spare = you.goods - payments.goods;
    // Selling more than you need only hands him money, until it starts to take goods that he could use.
    const next = (sold: number) => Math.max(sold + 1, spare - mostGoodsHeUses);
    for (let sold = needed; sold <= spare; sold = next(sold)) {
      const moneyLeft = you.money + sold - payments.money;
      // Ruling: nothing is sold for him.
      const paid = his.find(({ money, goods }) => money <= moneyLeft && goods <= spare - sold) ?? NO_PAYMENTS;
      if (paid.vp < best.andrew.vp || (paid.vp === best.andrew.vp && sold < best.sold))
        best = { sold, you: payments, andrew: paid };
    }
  }
  return best;
}
