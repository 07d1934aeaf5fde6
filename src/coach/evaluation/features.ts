/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** A position at the end of a round, as numbers: the VP already made, and the signs of those to come. */
import {
  ACTION_CHOICE_VP,
  donationCost,
  editionOf,
  GREEN_SPACES,
  isStaffed,
  LAST_SPACE_VP,
  NETWORK_OF_LIBRARIES,
  PUBLIC_RELATIONS,
  REGIONS,
  TILE_VP,
  type CardBack,
  type Table,
  yourSheetOf,
} from '../../engine';
import { readMap, type MapSummary } from './mapFeatures';
import { readCompany, type Staff } from './companyFeatures';
import { readDonations } from './donationFeatures';
import { AT, clamp, FEATURES, FIRST_POSITION_FEATURE, type Vector } from './layout';
import { readSchedule, type Schedule } from './timelineFeatures';
import { readLinks } from './linkFeatures';
import { readMissions } from './missionFeatures';
import { readTabs, type TabSummary } from './tabFeatures';

/** Andrew's VP from cards, tiles and tracks, which nothing that you do in a turn can change. */
export function andrewFixedVp(table: Table): number {
  const { vpCards, tracks } = editionOf(table);
  const { card, slide, filed, departments, transport } = table.andrew;
  let vp = departments.length * TILE_VP + (card ? vpCards[slide]! : 0);
  for (const { pile } of filed) vp += vpCards[pile]!;
  for (const region of REGIONS) if (transport[region] === tracks[region].length - 1) vp += LAST_SPACE_VP;
  return vp;
}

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
  // How many more donations the purse would pay for, as each costs a step more than the last.
  const step = cost / (donations.length + 1);
  let affordable = 0;
  for (let rest = wealth, price = cost; rest > 0 && affordable < schedule.donations; price += step) {
    affordable += Math.min(1, rest / price);
    rest -= price;
  }
  x[AT.canDonate.next] = able * schedule.donationNext;
  x[AT.canDonate.nextInCash] = +(money >= cost) * schedule.donationNext;
  x[AT.canDonate.soon] = able * schedule.donationSoon;
  x[AT.canDonate.partlySoon] = clamp(wealth / cost) * schedule.donationSoon;
  x[AT.canDonate.times] = affordable / 2;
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
  const yields = [hr, management, construction, research];
  for (let a = 0; a < 4; a++) {
    x[AT.nextYield + a] = yields[a]! * schedule.next[a]!;
    x[AT.choiceYield + a] = yields[a]! * schedule.yours;
    x[AT.laterYield + a] = (yields[a]! * schedule.later[a]!) / 2;
  }
  x[AT.bestYield.choice] = Math.max(hr, management, construction, research) * schedule.yours;
}

/** A rough count for the final Departments, which the fitted weights then put a price on. */
function finalBonusSize(table: Table, staff: Staff, { regions }: MapSummary): number {
  const { west, midwest, east, south } = regions;
  return (
    (isStaffed(table, GREEN_SPACES) ? staff.emptyCells : 0) +
    (isStaffed(table, PUBLIC_RELATIONS) ? Math.max(west, midwest, east, south) : 0) +
    (isStaffed(table, NETWORK_OF_LIBRARIES) ? 2 * Math.min(west, midwest, east, south) : 0)
  );
}

/** Reads the positions of one turn, which share their schedule. */
export class FeatureReader {
  readonly x: Vector = new Float64Array(FEATURES);
  readonly schedule: Schedule;
  private readonly andrewVp: number;
  private sites: Table['sites'];
  private map: MapSummary;

  /** `back` is that of the next round's card. Andrew must have had this round's turn. */
  constructor(table: Table, back: CardBack | null) {
    this.schedule = readSchedule(table, back, this.x);
    this.andrewVp = andrewFixedVp(table);
    this.sites = table.sites;
    this.map = readMap(table);
  }

  /** Fills `x`, and returns your lead in VP so far, apart from Welfare payments and final Departments. */
  read(table: Table): number {
    const { x, schedule } = this;
    const { you } = table;
    if (table.sites !== this.sites) {
      this.sites = table.sites;
      this.map = readMap(table);
    }
    const { map } = this;
    x.fill(0, FIRST_POSITION_FEATURE);
    writePurse(table, schedule, x);
    const staff = readCompany(table, x);
    const tabs = readTabs(table, staff, map, x);
    readMissions(table, schedule, tabs, x);
    const links = readLinks(table, schedule, staff, tabs, map, x);
    writeYields(table, schedule, staff, tabs, x);
    const giving = readDonations(table, schedule, yourSheetOf(table), tabs.limit, x);
    if (table.pool !== 'base') x[AT.finalBonus.size] = finalBonusSize(table, staff, map) / 4;
    const yours = you.vp + staff.standing + staff.vp + tabs.vp + links.vp + map.cityVp;
    return yours + (you.actionChoiceTile ? ACTION_CHOICE_VP : 0) + giving - this.andrewVp - map.andrewVp;
  }
}
