/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** A position at the end of a round, as numbers: the VP already made, and the signs of those to come. */
import { ACTION_CHOICE_VP, donationCost, editionOf, TERMS, type CardBack, type Table } from '../../engine';
import { andrewFixedVp, AndrewReader } from './andrewFeatures';
import { FINALS, readCompany, type Staff } from './companyFeatures';
import { DonationReader } from './donationFeatures';
import { add, AT, clamp, FEATURES, FIRST_POSITION_FEATURE, TAB_PAYS, type Vector } from './layout';
import { readLinks, type LinkSummary } from './linkFeatures';
import { readMap, type MapSummary } from './mapFeatures';
import { readMissions } from './missionFeatures';
import { USUAL } from './prices';
import { readTabs, type TabSummary } from './tabFeatures';
import { readSchedule, type Schedule } from './timelineFeatures';
import { TwistReader } from './twistFeatures';

const MONEY = TAB_PAYS.indexOf('money');

/** How many more donations a purse would pay for, as each costs a step more than the last. */
function donationsBought(purse: number, price: number, step: number, most: number): number {
  let count = 0;
  for (; purse > 0 && count < most; price += step) {
    count += Math.min(1, purse / price);
    purse -= price;
  }
  return count;
}

/** The Missions' features must have been written. */
function writePurse(table: Table, schedule: Schedule, x: Vector): void {
  const { money, goods, donations } = table.you;
  const cost = donationCost(table);
  const wealth = money + goods;
  x[AT.money.upTo3] = clamp(money / 3);
  x[AT.money.upTo8] = clamp(money / 8);
  x[AT.money.upTo16] = clamp(money / 16);
  x[AT.money.upTo30] = clamp(money / 30);
  x[AT.money.all] = Math.min(money, 80) / 30;
  x[AT.money.withGoods] = clamp(wealth / 10);
  x[AT.goods.upTo1] = clamp(goods);
  x[AT.goods.upTo2] = clamp(goods / 2);
  x[AT.goods.upTo4] = clamp(goods / 4);
  x[AT.goods.upTo7] = clamp(goods / 7);
  x[AT.goods.all] = Math.min(goods, 24) / 8;
  const able = +(wealth >= cost);
  const step = (cost - editionOf(table).donationPrice.surcharge) / (donations.length + 1);
  const due = USUAL.money * (x[AT.payout + MONEY]! + 2 * x[AT.projectIncomeDue + MONEY]!);
  x[AT.canDonate.withIncome] = clamp((wealth + due - cost) / 6 + 0.5) * schedule.donationSoon;
  x[AT.canDonate.timesWithIncome] = donationsBought(wealth + due, cost, step, schedule.donations) / 2;
  x[AT.canDonate.change] = clamp((wealth - cost) / 8) * schedule.donationSoon;
  x[AT.canDonate.next] = able * schedule.donationNext;
  x[AT.canDonate.nextInCash] = +(money >= cost) * schedule.donationNext;
  x[AT.canDonate.soon] = able * schedule.donationSoon;
  x[AT.canDonate.partlySoon] = clamp(wealth / cost) * schedule.donationSoon;
  x[AT.canDonate.times] = donationsBought(wealth, cost, step, schedule.donations) / 2;
  x[AT.canDonate.price] = cost / 20;
  x[AT.canDonate.priceOfRest] = (cost / 20) * (schedule.donations / 4);
  for (let made = 0; made < 6; made++) x[AT.donationsMade + made] = +(donations.length > made);
}

/** What one round of each action would get done, and how often it is likely to come. */
function writeYields(table: Table, schedule: Schedule, staff: Staff, tabs: TabSummary, x: Vector): void {
  const { goods } = table.you;
  const placeable = Math.min(staff.moves / 2, staff.loose);
  const planned = Math.min(staff.planners, (goods + staff.goods) / 2, staff.emptyCells);
  const hr = placeable / 3;
  const management = (staff.money + 3 * staff.goods) / 30 + planned / 3;
  const construction = tabs.builds / 2;
  const research = staff.study / 8;
  x[AT.capacity.moves] = staff.moves / 8;
  x[AT.capacity.study] = research;
  x[AT.capacity.studyUpTo6] = clamp(staff.study / 6);
  x[AT.capacity.builders] = staff.builders / 2;
  x[AT.capacity.anyBuilder] = clamp(staff.builders);
  x[AT.capacity.anyPlanner] = clamp(staff.planners);
  x[AT.capacity.money] = staff.money / 15;
  x[AT.capacity.goods] = staff.goods / 5;
  x[AT.capacity.goodsUpTo2] = clamp(staff.goods / 2);
  x[AT.capacity.placements] = hr;
  x[AT.capacity.builds] = construction;
  x[AT.capacity.buildersWithDisks] = Math.min(staff.builders, tabs.waiting) / 2;
  x[AT.capacity.plans] = planned;
  x[AT.capacity.movesUpTo9] = clamp(staff.moves / 9);
  x[AT.capacity.sales] = Math.min(staff.sales, goods + staff.goods) / 3;
  x[AT.capacity.supplies] = staff.supplies / 3;
  x[AT.capacity.actionChoiceTile] = +table.you.actionChoiceTile;
  const yields = [hr, management, construction, research];
  for (let a = 0; a < 4; a++) {
    x[AT.nextYield + a] = yields[a]! * schedule.next[a]!;
    x[AT.choiceYield + a] = yields[a]! * schedule.yours;
    x[AT.laterYield + a] = (yields[a]! * schedule.later[a]!) / 2;
  }
  x[AT.bestYield.choice] = Math.max(hr, management, construction, research) * schedule.yours;
}

/** Returns the VP of the final Departments that are staffed. */
function readFinals(
  table: Table,
  staff: Staff,
  { regions }: MapSummary,
  links: LinkSummary,
  x: Vector,
): number {
  const worths = [
    TERMS.greenSpaces.each * staff.emptyCells,
    TERMS.publicRelations.each * Math.max(...regions),
    TERMS.libraries.each * Math.min(...regions),
    links.postOffice,
  ];
  let vp = 0;
  for (let index = 0; index < FINALS.length; index++) {
    const worth = worths[index]!;
    if (staff.finalsStaffed & (1 << index)) vp += worth;
    else if (staff.finalsBuilt & (1 << index)) add(x, AT.finalBonus.unstaffed, worth / 10);
    else if (table.you.reserved === FINALS[index]) x[AT.finalBonus.reserved] = worth / 10;
    else if (table.supply.includes(FINALS[index]!)) add(x, AT.finalBonus.inSupply, worth / 15);
  }
  x[AT.finalBonus.staffed] = vp / 10;
  return vp;
}

/** Reads the positions of one turn, which share their schedule. */
export class FeatureReader {
  readonly x: Vector = new Float64Array(FEATURES);
  readonly schedule: Schedule;
  private readonly andrewVp: number;
  private readonly andrew: AndrewReader;
  private readonly donations: DonationReader;
  private readonly twists: TwistReader | undefined;
  private sites: Table['sites'];
  private map: MapSummary;

  /** `back` is that of the next round's card. Andrew must have had this round's turn. */
  constructor(table: Table, back: CardBack | null) {
    this.schedule = readSchedule(table, back, this.x);
    this.andrewVp = andrewFixedVp(table);
    this.andrew = new AndrewReader(table, this.schedule);
    this.donations = new DonationReader(table, this.schedule);
    this.twists = table.twists && new TwistReader(table, this.schedule);
    this.sites = table.sites;
    this.map = readMap(table);
  }

  /** Fills `x`, and returns your lead in VP so far, apart from Welfare payments. */
  read(table: Table): number {
    const { x, schedule } = this;
    const { you } = table;
    if (table.sites !== this.sites) {
      this.sites = table.sites;
      this.map = readMap(table);
    }
    const { map } = this;
    const { regions } = map;
    x.fill(0, FIRST_POSITION_FEATURE);
    const staff = readCompany(table, Math.max(regions[0]!, regions[1]!, regions[2]!, regions[3]!), x);
    const tabs = readTabs(table, staff, map, x);
    readMissions(table, schedule, tabs, map, x);
    writePurse(table, schedule, x);
    const links = readLinks(table, schedule, staff, tabs, map, x);
    writeYields(table, schedule, staff, tabs, x);
    this.andrew.read(table, map, x);
    const donations = this.donations.read(table, staff, tabs.limit, x);
    const finals = table.pool === 'base' ? 0 : readFinals(table, staff, map, links, x);
    const yours = you.vp + staff.standing + staff.vp + tabs.vp + links.vp + map.cityVp + finals;
    const his = this.andrewVp + map.andrewVp + (this.twists?.read(table, map, x) ?? 0);
    return yours + (you.actionChoiceTile ? ACTION_CHOICE_VP : 0) + donations - his;
  }
}
