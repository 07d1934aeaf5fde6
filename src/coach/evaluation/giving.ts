/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the donations: what each is worth now, and how much it could still grow. */
import {
  countIn,
  DONATION_LIMIT,
  donationRule,
  DONATIONS,
  donorOf,
  type DonationId,
  type Table,
  type DonationCount,
} from '../../engine';
import { add, AT, type Vector } from './layout';
import type { Outlook } from './outlook';

const RULES = DONATIONS.map(donationRule);
const bitsOf = (held: readonly DonationId[]) =>
  held.reduce((bits, id) => bits | (1 << DONATIONS.indexOf(id)), 0);

/** The rules replace a list of donations rather than edit it, so the same lists mean the same holders. */
let holders = { lists: [] as (readonly DonationId[])[], yours: 0, his: 0, free: 0 };

function holdersOf(table: Table): typeof holders {
  const { you, andrew, neutralDonations } = table;
  const { lists } = holders;
  if (lists[0] !== you.donations || lists[1] !== andrew.donations || lists[2] !== neutralDonations) {
    holders = {
      lists: [you.donations, andrew.donations, neutralDonations],
      yours: bitsOf(you.donations),
      his: bitsOf(andrew.donations),
      free: bitsOf(DONATIONS.filter((id) => !donorOf(table, id))),
    };
  }
  return holders;
}

/** Returns your donations' VP less Andrew's, leaving out those that are paid for at the end. */
export function readGiving(
  table: Table,
  outlook: Outlook,
  tally: DonationCount,
  limit: number,
  x: Vector,
): number {
  const { money, goods } = table.you;
  const { yours, his, free } = holdersOf(table);
  let lead = 0,
    first = 0,
    second = 0,
    third = 0,
    open = 0;
  for (let index = 0; index < RULES.length; index++) {
    const bit = 1 << index;
    if (!((yours | his | free) & bit)) continue;
    const rule = RULES[index]!;
    const paid = rule.counts === 'payments';
    const count = paid
      ? Math.min(rule.goods ? goods / rule.goods : Infinity, (money + goods) / (rule.money + rule.goods))
      : countIn(tally, rule);
    const worth = Math.min(limit, count * rule.each);
    if (yours & bit) {
      const room = (limit - (paid ? 0 : worth)) / DONATION_LIMIT;
      x[AT.yourRoom + index] = room;
      if (paid) add(x, AT.welfare + +(rule.goods > 0), worth / 8);
      else {
        lead += worth;
        add(x, AT.roomTotals, room);
        if (worth >= DONATION_LIMIT) add(x, AT.roomTotals + 2, 0.5);
      }
    }
    if (his & bit) {
      const capped = Math.min(DONATION_LIMIT, worth);
      const room = 1 - (paid ? 0 : capped / DONATION_LIMIT);
      x[AT.andrewRoom + index] = room;
      if (paid) add(x, AT.welfare + 2 + +(rule.goods > 0), capped / 8);
      else {
        lead -= capped;
        add(x, AT.roomTotals + 1, room / 2);
      }
    }
    if (!(free & bit)) continue;
    const offer = paid ? worth * 0.7 : worth;
    open += offer;
    third = Math.max(third, Math.min(second, offer));
    second = Math.max(second, Math.min(first, offer));
    first = Math.max(first, offer);
  }
  const chances = outlook.donations;
  x[AT.freeDonations] = chances > 0 ? first / 10 : 0;
  x[AT.freeDonations + 1] = chances > 1 ? second / 10 : 0;
  x[AT.freeDonations + 2] = chances > 2 ? third / 10 : 0;
  x[AT.freeDonations + 3] = (open * chances) / 250;
  x[AT.freeDonations + 4] = (first / 10) * x[AT.canDonate]!;
  x[AT.freeDonations + 5] = ((first + second) / 20) * x[AT.canDonate + 4]!;
  return lead;
}
