import { editionOf, type Edition } from '../edition';
import type { DonationId } from '../ids';
import { DONATION_LIMIT, donationRule } from './donations';
import type { Sheet } from './sheet';
import { scoredDonations } from './typed';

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

type Affordable = (money: number, goods: number) => boolean;

/**
 * Every way to pay that `affordable` allows. Ruling: a payment must add at least 1 VP. With `fullest`, the last
 * donation is paid as often as it can be: no other way scores most, and an owner's tabs can raise the limit far.
 */
function waysToPay(
  edition: Edition,
  donations: readonly DonationId[],
  limit: number,
  affordable: Affordable,
  fullest = false,
): Payments[] {
  const paying = donations.flatMap((donation) => {
    const rule = donationRule(edition, donation);
    return rule.per === 'payments' ? { donation, rule } : [];
  });
  const ways = [NO_PAYMENTS];
  for (const [index, { donation, rule }] of paying.entries()) {
    for (const way of ways.slice()) {
      const canPay = (count: number) =>
        (count - 1) * rule.vp < limit &&
        affordable(way.money + count * rule.money, way.goods + count * rule.goods);
      for (let count = 1; canPay(count); count++) {
        if (fullest && index === paying.length - 1 && canPay(count + 1)) continue;
        ways.push({
          count: { ...way.count, [donation]: count },
          money: way.money + count * rule.money,
          goods: way.goods + count * rule.goods,
          vp: way.vp + Math.min(limit, count * rule.vp),
        });
      }
    }
  }
  return ways;
}

/** The sale and payments that give you the most VP and, among those, Andrew the fewest. */
export function settleWelfare(sheet: Sheet, limit: number): Welfare {
  const { you, andrew } = sheet;
  const edition = editionOf(sheet);
  const withSale = (money: number, goods: number) =>
    goods <= you.goods && money + goods <= you.money + you.goods;
  const yours = waysToPay(edition, scoredDonations(you), limit, withSale, true);
  const his = waysToPay(edition, scoredDonations(andrew), DONATION_LIMIT, withSale).sort(
    (a, b) => b.vp - a.vp,
  );
  const mostVp = yours.reduce((most, { vp }) => Math.max(most, vp), 0);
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
