/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the donations: what each is worth now, and how much it could still grow. */
import {
  donationCount,
  editionOf,
  DONATION_LIMIT,
  donationRule,
  DONATIONS,
  donorOf,
  type DonationId,
  type Table,
  type Countable,
} from '../../engine';
import { add, AT, type Vector } from './layout';
import type { Schedule } from './timelineFeatures';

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
export function readDonations(
  table: Table,
  schedule: Schedule,
  held: Countable,
  limit: number,
  x: Vector,
): number {
  const edition = editionOf(table);
  const { money, goods } = table.you;
  const { yours, his, free } = holdersOf(table);
  let lead = 0,
    first = 0,
    second = 0,
    third = 0,
    open = 0;
  for (let index = 0; index < DONATIONS.length; index++) {
    const bit = 1 << index;
    if (!((yours | his | free) & bit)) continue;
    const rule = donationRule(edition, DONATIONS[index]!);
    const paid = rule.per === 'payments';
    const count = paid
      ? Math.min(rule.goods ? goods / rule.goods : Infinity, (money + goods) / (rule.money + rule.goods))
      : donationCount(edition, held, DONATIONS[index]!);
    const worth = Math.min(limit, count * rule.vp);
    if (yours & bit) {
      const room = (limit - (paid ? 0 : worth)) / DONATION_LIMIT;
      x[AT.yourRoom + index] = room;
      if (paid) add(x, rule.goods ? AT.welfare.yourGoods : AT.welfare.yourMoney, worth / 8);
      else {
        lead += worth;
        add(x, AT.room.yours, room);
        if (worth >= DONATION_LIMIT) add(x, AT.room.capped, 0.5);
      }
    }
    if (his & bit) {
      const capped = Math.min(DONATION_LIMIT, worth);
      const room = 1 - (paid ? 0 : capped / DONATION_LIMIT);
      x[AT.andrewRoom + index] = room;
      if (paid) add(x, rule.goods ? AT.welfare.andrewsGoods : AT.welfare.andrewsMoney, capped / 8);
      else {
        lead -= capped;
        add(x, AT.room.andrews, room / 2);
      }
    }
    if (!(free & bit)) continue;
    const offer = paid ? worth * 0.7 : worth;
    open += offer;
    third = Math.max(third, Math.min(second, offer));
    second = Math.max(second, Math.min(first, offer));
    first = Math.max(first, offer);
  }
  const chances = schedule.donations;
  x[AT.freeDonations.best] = chances > 0 ? first / 10 : 0;
  x[AT.freeDonations.second] = chances > 1 ? second / 10 : 0;
  x[AT.freeDonations.third] = chances > 2 ? third / 10 : 0;
  x[AT.freeDonations.all] = (open * chances) / 250;
  x[AT.freeDonations.bestNext] = (first / 10) * x[AT.canDonate.next]!;
  x[AT.freeDonations.affordable] = ((first + second) / 20) * x[AT.canDonate.times]!;
  return lead;
}
