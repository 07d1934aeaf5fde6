/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the donations: what each is worth now, and how much it could still grow. */
import {
  ACTIONS,
  ROUNDS,
  DONATION_LIMIT,
  donationCount,
  donationRule,
  DONATIONS,
  editionOf,
  yourSheetOf,
  type Countable,
  type DonationId,
  type DonationRule,
  type Table,
} from '../../engine';
import type { Staff } from './companyFeatures';
import { add, AT, GIFTS, TRACK_STEPS, type Vector } from './layout';
import { perEdition } from './perEdition';
import { byRegion, sum } from './prices';
import type { Schedule } from './timelineFeatures';

/** A tile is taken to be able to grow by this many of what it counts. */
const TILE_GROWTH = 4;
/** About what a donation of Andrew's gains over a whole game. */
export const ANDREW_GIFT_GROWTH = 6;
/** About what he gets by a slide when his donation is taken, and how much more than that he gets on average. */
const USUAL_SLIDE = 2;
const USUAL_GIFT = 3;

const bitsOf = (held: readonly DonationId[]) =>
  held.reduce((bits, id) => bits | (1 << DONATIONS.indexOf(id)), 0);

const giftsOf = perEdition((edition) => {
  const counting = (...pers: DonationRule['per'][]) =>
    bitsOf(DONATIONS.filter((id) => pers.includes(donationRule(edition, id).per)));
  return {
    gifts: DONATIONS.map((id) => {
      const rule = donationRule(edition, id);
      const tile = rule.name !== undefined && rule.per !== 'payments' ? rule.per : null;
      return {
        id,
        slot: GIFTS.indexOf(tile ?? id),
        vp: rule.vp,
        growth: !tile ? Infinity : tile === 'once' ? 0 : TILE_GROWTH * rule.vp,
        money: rule.per === 'payments' ? rule.money : 0,
        goods: rule.per === 'payments' ? rule.goods : 0,
      };
    }),
    byProjects: counting('projects', 'regions'),
    byDepartments: counting('departments'),
    byTracks: counting('tracks'),
    byStanding: counting('standing'),
    byMissions: counting('missions'),
    byDonations: counting('donations'),
  };
});

/** The engine counts each donation, and is asked again only when what it counts has changed. */
export class DonationReader {
  private readonly figures: ReturnType<typeof giftsOf>;
  private readonly held: Countable;
  private readonly counts = DONATIONS.map(() => 0);
  /** By `DONATIONS`: the chance that a card of Andrew's names it. */
  private readonly wanted = DONATIONS.map(() => 0);
  /** The chance that he tries to give to it next round. */
  private readonly wantedNext = DONATIONS.map(() => 0);
  private givesNext = 0;
  /** Each has a bit for each of `DONATIONS`. */
  private readonly his: number;
  private readonly neutral: number;
  private yours = 0;
  private stale = -1;
  private layout = 0;
  private tracks = 0;

  constructor(
    table: Table,
    private readonly schedule: Schedule,
  ) {
    this.figures = giftsOf(table);
    this.held = {
      projects: [],
      departments: [],
      transport: table.you.transport,
      donations: [],
      standing: 0,
      missions: 0,
    };
    this.his = bitsOf(table.andrew.donations);
    this.neutral = bitsOf(table.neutralDonations);
    for (const { card, share, next } of schedule.cards) {
      const index = DONATIONS.indexOf(card.donation);
      const tries =
        next * (schedule.yours ? schedule.donationNext / 2 : schedule.donates[ACTIONS.indexOf(card.action)]!);
      this.wanted[index]! += share;
      this.wantedNext[index]! += tries;
      this.givesNext += tries;
    }
  }

  private notice(table: Table, staff: Staff): void {
    const { held, figures } = this;
    const { you } = table;
    if (held.projects !== you.projects) this.stale |= figures.byProjects;
    if (held.standing !== staff.standing) this.stale |= figures.byStanding;
    if (held.donations !== you.donations) {
      this.stale |= figures.byDonations;
      this.yours = bitsOf(you.donations);
    }
    if (this.layout !== staff.layout) {
      this.stale |= figures.byDepartments;
      this.layout = staff.layout;
      held.departments = yourSheetOf(table).departments;
    }
    let tracks = 0;
    for (const space of byRegion(you.transport)) tracks = (TRACK_STEPS + 1) * tracks + space;
    if (this.tracks !== tracks) this.stale |= figures.byTracks;
    if (figures.byMissions) {
      this.stale |= figures.byMissions;
      held.missions = sum(byRegion(you.missions));
    }
    this.tracks = tracks;
    held.transport = you.transport;
    held.projects = you.projects;
    held.donations = you.donations;
    held.standing = staff.standing;
  }

  /** Returns your donations' VP less Andrew's, leaving out those that are paid for at the end. */
  read(table: Table, staff: Staff, limit: number, x: Vector): number {
    this.notice(table, staff);
    const { yours, his, neutral, counts } = this;
    const { gifts } = this.figures;
    const { money, goods } = table.you;
    const chances = this.schedule.donations;
    const growth = (ANDREW_GIFT_GROWTH * this.schedule.left) / ROUNDS;
    const likely = Math.min(chances, 3) / 3;
    let lead = 0,
      first = 0,
      second = 0,
      third = 0,
      open = 0,
      copyable = 0,
      openToHim = 0,
      worthToHim = 0,
      takesNext = -USUAL_GIFT * this.givesNext;
    for (let index = 0; index < gifts.length; index++) {
      const bit = 1 << index;
      if (neutral & bit & ~yours && !staff.charity) continue;
      const gift = gifts[index]!;
      const { slot } = gift;
      const paid = gift.money + gift.goods > 0;
      if (paid)
        counts[index] = Math.min(
          gift.goods ? goods / gift.goods : Infinity,
          (money + goods) / (gift.money + gift.goods),
        );
      else if (this.stale & bit) counts[index] = donationCount(editionOf(table), this.held, gift.id);
      this.stale &= ~bit;
      const worth = Math.min(limit, counts[index]! * gift.vp);
      const capped = Math.min(DONATION_LIMIT, worth);
      const room = Math.min(gift.growth, limit - (paid ? 0 : worth)) / DONATION_LIMIT;
      if (yours & bit) {
        add(x, AT.yourRoom + slot, room);
        if (paid) add(x, gift.goods ? AT.welfare.yourGoods : AT.welfare.yourMoney, worth / 8);
        else {
          lead += worth;
          add(x, AT.room.yours, room);
          if (worth >= DONATION_LIMIT) add(x, AT.room.capped, 0.5);
        }
      } else if ((his | neutral) & bit) copyable = Math.max(copyable, worth);
      if (his & bit) {
        const hisRoom = Math.min(gift.growth, DONATION_LIMIT - (paid ? 0 : capped)) / DONATION_LIMIT;
        add(x, AT.andrewRoom + slot, hisRoom);
        if (paid) add(x, gift.goods ? AT.welfare.andrewsGoods : AT.welfare.andrewsMoney, capped / 8);
        else {
          lead -= capped;
          add(x, AT.room.andrews, hisRoom / 2);
        }
      }
      if ((yours | his | neutral) & bit) continue;
      const offer = paid ? worth * 0.7 : worth;
      add(x, AT.freeWorth + slot, (likely * offer) / 16);
      add(x, AT.freeRoom + slot, likely * room * 0.6);
      open += offer;
      openToHim += this.wanted[index]!;
      worthToHim += this.wanted[index]! * (paid ? capped / 3 : capped);
      takesNext +=
        this.wantedNext[index]! *
        (paid ? 0 : Math.min(DONATION_LIMIT, capped + Math.min(gift.growth, growth)) - USUAL_SLIDE);
      third = Math.max(third, Math.min(second, offer));
      second = Math.max(second, Math.min(first, offer));
      first = Math.max(first, offer);
    }
    x[AT.freeDonations.best] = chances > 0 ? first / 10 : 0;
    x[AT.freeDonations.second] = chances > 1 ? second / 10 : 0;
    x[AT.freeDonations.third] = chances > 2 ? third / 10 : 0;
    x[AT.freeDonations.all] = (open * chances) / 250;
    x[AT.freeDonations.bestNext] = (first / 10) * x[AT.canDonate.next]!;
    x[AT.freeDonations.affordable] = ((first + second) / 20) * x[AT.canDonate.times]!;
    x[AT.freeDonations.copyable] = staff.charity ? copyable / 10 : 0;
    x[AT.freeDonations.openToAndrew] = (openToHim * chances) / 2;
    x[AT.freeDonations.worthToAndrew] = (worthToHim * chances) / 8;
    x[AT.andrewAhead.nextDonation] = takesNext / 3;
    return lead;
  }
}
