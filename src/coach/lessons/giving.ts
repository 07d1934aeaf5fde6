/** Reasons about donations, and about the last round's points. */
import {
  ACTIONS,
  andrewsNextCall,
  chooserOf,
  donationCost,
  donationRule,
  editionOf,
  type DonationId,
  ROUNDS,
  rowOutlook,
  scoreTable,
  type Amount,
  type ScoreLine,
  type Table,
} from '../../engine';
import { actionsOf, eventsOf, type Course, type Detector } from './contrast';

/** Goods sell for $1. */
const purseOf = ({ you }: Table, { money = 0, goods = 0 }: Amount = {}) =>
  you.money + you.goods + money + goods;

/** This round's donation, with its price and what it scores as the turn ends. */
function giftIn(course: Course) {
  const donation = eventsOf(course, 'donated')[0]?.donation;
  if (!donation) return;
  const cost = eventsOf(course, 'paid').find(({ place }) => place.at === 'donation')?.amount.money ?? 0;
  const { items } = scoreTable(course.end).you;
  const vp = items.find(({ cause }) => cause.kind === 'donation' && cause.donation === donation)?.vp ?? 0;
  return { donation, cost, vp };
}

const shortOfMoney: Detector = {
  explains: ['department', 'activation', 'income', 'donation', 'moves'],
  find({ yours, better }) {
    const event = andrewsNextCall(yours.end)?.event;
    const mine = chooserOf(yours.end.round + 1) === 'you' && yours.end.round < ROUNDS;
    const events = event ? [event] : mine ? ACTIONS.map((action) => rowOutlook(yours.end, action).event) : [];
    // An income that comes with the donation might pay for it.
    if (!events.some(({ donation, income }) => donation && !(income && yours.end.you.missions[income])))
      return;
    const [ours, theirs, cost] = [purseOf(yours.end), purseOf(better.end), donationCost(yours.end)];
    if (ours >= cost || theirs < donationCost(better.end)) return;
    return { kind: 'shortOfMoney', cost, sure: !mine, yours: ours, better: theirs, weight: mine ? 5 : 10 };
  },
};

const wastedDonation: Detector = {
  explains: ['action'],
  find(contrast) {
    const actions = actionsOf(contrast);
    if (!actions) return;
    const { start } = contrast;
    const { event, income } = rowOutlook(start, actions.yours);
    const [purse, cost] = [purseOf(start, income), donationCost(start)];
    if (!event.donation || purse >= cost || rowOutlook(start, actions.better).event.donation) return;
    return { kind: 'wastedDonation', ...actions, cost, purse, weight: 6 };
  },
};

const passedDonation: Detector = {
  explains: ['donation', 'action'],
  find(contrast) {
    const gift = giftIn(contrast.better);
    if (!gift || giftIn(contrast.yours)) return;
    // A donation left on another row can still be made later.
    return { kind: 'passedDonation', cost: gift.cost, vp: gift.vp, weight: actionsOf(contrast) ? 4 : 11 };
  },
};

/** What such a donation scores now says little, as the purse will change. */
const takesPayments = (table: Table, donation: DonationId) =>
  donationRule(editionOf(table), donation).per === 'payments';

const paidTwice: Detector = {
  explains: ['donation'],
  find(contrast) {
    const [yours, better] = [giftIn(contrast.yours)?.donation, giftIn(contrast.better)?.donation];
    if (!yours || !better || !takesPayments(contrast.start, yours) || takesPayments(contrast.start, better))
      return;
    return { kind: 'paidTwice', yours, better, weight: 6 };
  },
};

const weakDonation: Detector = {
  explains: ['donation'],
  find(contrast) {
    const [yours, better] = [giftIn(contrast.yours), giftIn(contrast.better)];
    if (!yours || !better || better.vp - yours.vp < 2 || yours.donation === better.donation) return;
    if ([yours, better].some(({ donation }) => takesPayments(contrast.start, donation))) return;
    return { kind: 'weakDonation', yours, better, weight: better.vp - yours.vp };
  },
};

/** After this round, money has too little time left to work. */
const STILL_EARLY = 14;

const earlyDonation: Detector = {
  explains: ['donation'],
  find({ yours, better }) {
    const gift = giftIn(yours);
    if (!gift || giftIn(better) || yours.end.round > STILL_EARLY) return;
    return { kind: 'earlyDonation', cost: gift.cost, weight: 0.5 * gift.cost + 4 };
  },
};

const lastPoints: Detector = {
  explains: ['income', 'donation', 'department', 'study', 'moves', 'activation', 'sale'],
  find({ yours, better }) {
    if (yours.end.round < ROUNDS) return;
    const [ours, theirs] = [scoreTable(yours.end), scoreTable(better.end)];
    const lines = (['you', 'andrew'] as const)
      .flatMap((side) => {
        const before: Partial<Record<ScoreLine, number>> = ours[side].lines;
        return (Object.entries(theirs[side].lines) as [ScoreLine, number][]).map(([line, vp]) => ({
          side,
          line,
          vp: (vp - (before[line] ?? 0)) * (side === 'you' ? 1 : -1),
        }));
      })
      .filter(({ vp }) => vp !== 0)
      .sort((a, b) => b.vp - a.vp);
    const total = lines.reduce((sum, { vp }) => sum + vp, 0);
    // It is exact, so no guess at a cause may outweigh it.
    return total > 0 ? { kind: 'lastPoints', lines, weight: Infinity } : undefined;
  },
};

export const GIVING_DETECTORS = [
  shortOfMoney,
  wastedDonation,
  passedDonation,
  paidTwice,
  weakDonation,
  earlyDonation,
  lastPoints,
];
