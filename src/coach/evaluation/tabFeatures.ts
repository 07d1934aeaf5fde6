/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of the project tabs, and of the sites that their disks could take. */
import { DONATION_LIMIT, type Table } from '../../engine';
import type { Staff } from './companyFeatures';
import { add, AT, clamp, TAB_PAYS, TAB_STEPS, type Vector } from './layout';
import { BEST_SITES, type MapSummary } from './mapFeatures';
import { pricesOf } from './prices';

export interface TabSummary {
  vp: number;
  limit: number;
  waiting: number;
  /** How many projects one Construction round could build. */
  builds: number;
  /** By `TAB_PAYS`. */
  income: number[];
  /** The same, at rough prices in VP. */
  worth: number;
}

export function readTabs(table: Table, staff: Staff, map: MapSummary, x: Vector): TabSummary {
  const figures = pricesOf(table).tabs;
  const { housing, commerce, industry, public: civic } = table.you.tabs;
  const yours = [housing, commerce, industry, civic];
  const tabs: TabSummary = {
    vp: 0,
    limit: DONATION_LIMIT,
    waiting: 0,
    builds: 0,
    income: [0, 0, 0, 0],
    worth: 0,
  };
  let goods = table.you.goods + staff.supplies;
  let goodsWanted = 0,
    worth = 0,
    worthNow = 0,
    cheap = 0,
    limitNear = 0,
    incomeToCome = 0,
    vpInOne = 0,
    vpInThree = 0;
  for (let p = 0; p < yours.length; p++) {
    const { side, space, built } = yours[p]!;
    const face = 2 * p + +(side === 'B');
    const tab = figures[face]!;
    const waiting = tab.disks[space]! - built;
    tabs.vp += tab.vp[space]!;
    tabs.limit += tab.cap[space]!;
    tabs.waiting += waiting;
    tabs.worth += tab.worth[built]!;
    const income = tab.income[built]!;
    for (let k = 0; k < TAB_PAYS.length; k++) tabs.income[k]! += income[k]!;
    x[AT.sideB + p] = face % 2;
    for (let passed = 0; passed < space; passed++) x[AT.tabSpace + face * TAB_STEPS + passed] = 0.7;
    x[AT.waiting + p] = waiting / 2;
    x[AT.built + p] = built / 3;
    x[AT.sitesLeft + p] = map.sitesLeft[p]! / 10;
    const toEnd = tab.spent[TAB_STEPS]! - tab.spent[space]!;
    if (space < TAB_STEPS) {
      x[AT.nextSpaceCost + p] = (tab.spent[space + 1]! - tab.spent[space]!) / 6;
      x[AT.disksToCome + p] = (tab.disks[TAB_STEPS]! - tab.disks[space]!) / 4;
      x[AT.tabVpToCome + p] = (tab.vp[TAB_STEPS]! - tab.vp[space]!) / 12;
      x[AT.tabEndNear + p] = clamp(1 - toEnd / 20);
      if (tab.cap[TAB_STEPS]! > tab.cap[space]!) limitNear = Math.max(limitNear, 1 - toEnd / 20);
    }
    incomeToCome += tab.worth[tab.disks[space]!]! - tab.worth[built]!;
    for (let disk = 0; disk < waiting; disk++) {
      const vp = disk < BEST_SITES ? map.bestSites[p * BEST_SITES + disk]! : 0;
      add(x, AT.siteWorth + p, vp / 4);
      worth += vp;
      if (tabs.builds >= staff.builders || goods < tab.goods) continue;
      goods -= tab.goods;
      tabs.builds++;
      worthNow += vp;
    }
    goodsWanted += waiting * tab.goods;
    if (tab.goods === 1) cheap += waiting;
    let one = 0,
      three = 0;
    for (let ahead = space + 1; ahead < tab.spent.length; ahead++) {
      const study = tab.spent[ahead]! - tab.spent[space]!;
      const vp = tab.vp[ahead]! - tab.vp[space]!;
      if (study <= staff.study) one = vp;
      three = Math.max(three, vp - study / 2);
    }
    vpInOne = Math.max(vpInOne, one);
    vpInThree += three;
  }
  x[AT.disks.upTo1] = clamp(tabs.waiting);
  x[AT.disks.upTo3] = clamp(tabs.waiting / 3);
  x[AT.disks.upTo6] = clamp(tabs.waiting / 6);
  x[AT.disks.cheap] = clamp(cheap / 3);
  x[AT.disks.goodsReady] = Math.min(goodsWanted, table.you.goods) / 4;
  x[AT.disks.spare] = clamp(table.you.disks / 6);
  x[AT.tabWorth.inOneRound] = vpInOne / 5;
  x[AT.tabWorth.limitNear] = limitNear;
  x[AT.tabWorth.incomeToCome] = incomeToCome / 3;
  x[AT.tabWorth.atBest] = vpInThree / 8;
  x[AT.tabWorth.donationLimit] = (tabs.limit - DONATION_LIMIT) / 3;
  x[AT.vpAtHand.inOneBuild] = worthNow / 5;
  x[AT.vpAtHand.allDisks] = Math.min(worth, 12) / 8;
  for (let r = 0; r < 4; r++) x[AT.regionProjects + r] = map.regions[r]! / 4;
  x[AT.projects.inTowns] = map.towns / 4;
  return tabs;
}
