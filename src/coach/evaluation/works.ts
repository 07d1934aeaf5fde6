/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** Features of what you build and study: tabs, Missions and their income, tracks and connections. */
import {
  connectionVp,
  DONATION_LIMIT,
  editionOf,
  LEVELS,
  PROJECTS,
  REGIONS,
  SIDES,
  type Amount,
  type Edition,
  type Level,
  type Region,
  type Table,
} from '../../engine';
import { BEST_SITES, type MapSummary } from './atlas';
import type { Staff } from './company';
import { add, AT, clamp, type Vector } from './layout';
import type { Outlook } from './outlook';

export interface Works {
  vp: number;
  limit: number;
  waiting: number;
  /** How many projects one Construction round could build. */
  builds: number;
  /** By `PAID`. */
  income: number[];
}

const PAID = ['money', 'goods', 'vp', 'employees', 'study'] as const;
/** What counts as a lot of each, for one income. */
const USUAL = [8, 3, 3, 1.5, 5];
const paidIn = (amount: Amount = {}) => PAID.map((kind, k) => (amount[kind] ?? 0) / USUAL[k]!);

interface TabFigures {
  goods: number;
  /** Each by the tab's space. */
  disks: number[];
  vp: number[];
  cap: number[];
  /** The study to get there. */
  spent: number[];
  /** By the number built. */
  income: number[][];
}

interface TrackFigures {
  level: number;
  toRailroad: number;
  toEnd: number;
  income: number[];
}

interface Figures {
  tabs: TabFigures[];
  tracks: TrackFigures[][];
  /** By connection points, then level. */
  links: number[][];
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const RAILROAD = LEVELS.indexOf('railroad');
const MOST_POINTS = 8;

function figuresFrom(edition: Edition): Figures {
  return {
    tabs: PROJECTS.flatMap((project) =>
      SIDES.map((side) => {
        const spaces = edition.tabs[project][side];
        const upTo = (of: (space: (typeof spaces)[number]) => number | undefined) =>
          spaces.map((_, last) => sum(spaces.slice(0, last + 1).map((space) => of(space) ?? 0)));
        const incomes = spaces.filter((space) => space.project).map((space) => paidIn(space.income));
        return {
          goods: edition.tabs[project].goods,
          disks: upTo((space) => (space.project ? 1 : 0)),
          vp: upTo((space) => space.vp),
          cap: upTo((space) => space.donationCap),
          spent: upTo((space) => space.cost),
          income: [[], ...incomes].map((_, built) =>
            PAID.map((_, k) => sum(incomes.slice(0, built).map((income) => income[k]!))),
          ),
        };
      }),
    ),
    tracks: REGIONS.map((region) =>
      edition.tracks[region].map(({ level, income }, space, track) => {
        const costUpTo = (last: number) => sum(track.slice(space + 1, last + 1).map(({ cost }) => cost));
        return {
          level: LEVELS.indexOf(level),
          toRailroad: costUpTo(track.findIndex((other) => other.level === 'railroad')),
          toEnd: costUpTo(track.length - 1),
          income: paidIn(income),
        };
      }),
    ),
    links: Array.from({ length: MOST_POINTS }, (_, points) =>
      LEVELS.map((level: Level) => connectionVp(edition, points, level)),
    ),
  };
}

const figuresByEdition: Figures[] = [];
const figuresOf = (table: Table): Figures =>
  (figuresByEdition[table.edition] ??= figuresFrom(editionOf(table)));

const byRegion = ({ west, midwest, east, south }: Record<Region, number>) => [west, midwest, east, south];

export function readTabs(table: Table, staff: Staff, map: MapSummary, x: Vector): Works {
  const figures = figuresOf(table).tabs;
  const { housing, commerce, industry, public: civic } = table.you.tabs;
  const tabs = [housing, commerce, industry, civic];
  const works: Works = { vp: 0, limit: DONATION_LIMIT, waiting: 0, builds: 0, income: [0, 0, 0, 0] };
  let goods = table.you.goods + staff.supplies;
  let goodsWanted = 0,
    worth = 0,
    worthNow = 0,
    cheap = 0,
    vpInOne = 0,
    vpInThree = 0;
  for (let p = 0; p < tabs.length; p++) {
    const { side, space, built } = tabs[p]!;
    const face = 2 * p + +(side === 'B');
    const tab = figures[face]!;
    const waiting = tab.disks[space]! - built;
    works.vp += tab.vp[space]!;
    works.limit += tab.cap[space]!;
    works.waiting += waiting;
    const income = tab.income[built]!;
    for (let k = 0; k < 4; k++) works.income[k]! += income[k]!;
    x[AT.tabSide + p] = face % 2;
    for (let passed = 0; passed < Math.min(space, 6); passed++) x[AT.tabSpace + face * 6 + passed] = 0.7;
    x[AT.waiting + p] = waiting / 2;
    x[AT.built + p] = built / 3;
    for (let disk = 0; disk < waiting; disk++) {
      const vp = disk < BEST_SITES ? map.bestSites[p * BEST_SITES + disk]! : 0;
      add(x, AT.siteWorth + p, vp / 4);
      worth += vp;
      if (works.builds >= staff.builders || goods < tab.goods) continue;
      goods -= tab.goods;
      works.builds++;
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
  x[AT.waitingTotal] = clamp(works.waiting);
  x[AT.waitingTotal + 1] = clamp(works.waiting / 3);
  x[AT.waitingTotal + 2] = clamp(works.waiting / 6);
  x[AT.waitingTotal + 3] = clamp(cheap / 3);
  x[AT.waitingTotal + 4] = Math.min(goodsWanted, table.you.goods) / 4;
  x[AT.waitingTotal + 5] = clamp(table.you.disks / 6);
  x[AT.studyWorth] = vpInOne / 5;
  x[AT.studyWorth + 1] = vpInThree / 8;
  x[AT.studyWorth + 2] = (works.limit - DONATION_LIMIT) / 3;
  x[AT.buildWorth] = worthNow / 5;
  x[AT.buildWorth + 1] = Math.min(worth, 12) / 8;
  x[AT.regionProjects] = map.regions.west / 4;
  x[AT.regionProjects + 1] = map.regions.midwest / 4;
  x[AT.regionProjects + 2] = map.regions.east / 4;
  x[AT.regionProjects + 3] = map.regions.south / 4;
  x[AT.regionProjects + 4] = map.towns / 4;
  return works;
}

export function readMissions(table: Table, outlook: Outlook, works: Works, x: Vector): void {
  const { tracks } = figuresOf(table);
  const missions = byRegion(table.you.missions);
  const transport = byRegion(table.you.transport);
  const his = byRegion(table.andrew.transport);
  let due = 0,
    dueNext = 0,
    dueSoon = 0,
    away = 0,
    backNext = 0,
    stranded = 0;
  for (let r = 0; r < 4; r++) {
    const track = tracks[r]!;
    const space = transport[r]!;
    const { income, toEnd } = track[space]!;
    const incomes = outlook.incomes[r]!;
    for (let passed = 0; passed < Math.min(space, 4); passed++) x[AT.track + r * 4 + passed] = 0.7;
    for (let k = 0; k < PAID.length; k++) add(x, AT.trackIncomes + k, (income[k]! * incomes) / 3);
    if (his[r]! < track.length - 1) {
      x[AT.trackRace + r] = toEnd === 0 ? 0 : clamp(1 - toEnd / 12);
      x[AT.trackRace + 4 + r] = toEnd === 0 ? (1 + his[r]!) / 4 : 0;
    }
    const count = missions[r]!;
    if (count === 0) continue;
    if (incomes === 0) {
      stranded += count;
      continue;
    }
    const soon = outlook.soon[r]!;
    const next = outlook.incomeNext[r]!;
    x[AT.missions + r] = count / 2;
    x[AT.missionAny + r] = 1;
    x[AT.missionSoon + r] = (count * soon) / 2;
    x[AT.missionNext + r] = (count * next) / 2;
    for (let k = 0; k < PAID.length; k++) {
      add(x, AT.payout + k, count * income[k]!);
      add(x, AT.payoutSoon + k, count * income[k]! * soon);
    }
    away += count;
    due += 1 + 0.3 * (Math.min(count, incomes) - 1);
    dueSoon += soon;
    dueNext += next;
    backNext += count * next;
  }
  const incomesLeft = sum(outlook.incomes);
  for (let k = 0; k < 4; k++) {
    const income = works.income[k]!;
    x[AT.projectIncome + k] = income;
    x[AT.projectIncomeDue + k] = (income * (due + dueSoon)) / 3;
    x[AT.projectIncomeLeft + k] = (income * incomesLeft) / 8;
    x[AT.projectIncomeNext + k] = income * Math.min(1, dueNext);
    const region = outlook.pays[k]!;
    if (region >= 0)
      x[AT.actionReturns + k] = (Math.min(3, missions[region]!) / 2) * (outlook.yours + outlook.next[k]!);
  }
  x[AT.missionTotals] = away / 4;
  x[AT.missionTotals + 1] = stranded / 2;
  x[AT.missionTotals + 2] = due / 2;
  x[AT.missionTotals + 3] = dueSoon;
  x[AT.missionTotals + 4] = Math.min(1, dueNext);
  x[AT.missionTotals + 5] = backNext / 2;
}

export function readLinks(
  table: Table,
  outlook: Outlook,
  staff: Staff,
  works: Works,
  { goals, distances }: MapSummary,
  x: Vector,
): { vp: number; railroads: number } {
  const { tracks, links } = figuresOf(table);
  const spaces = byRegion(table.you.transport).map((space, r) => tracks[r]![space]!);
  const { left, next, yours } = outlook;
  const buildsLeft = 0.55 * left + works.builds + 0.5;
  const studyLeft = (staff.study + 3) * (0.25 * left + 0.75);
  let vp = 0,
    bold = 0,
    wary = 0,
    inTime = 0,
    asLevels = 0,
    byBuilding = 0,
    byStudy = 0,
    onRails = 0,
    building = 0;
  for (let g = 0; g < goals.length; g++) {
    const distance = distances[g]!;
    if (distance > 16) continue;
    const { points, regions } = goals[g]!;
    let level = RAILROAD;
    let study = 0;
    for (const r of regions) {
      const space = spaces[r]!;
      level = Math.min(level, space.level);
      study += space.toRailroad;
    }
    const row = links[points]!;
    const now = row[level]!;
    const best = row[RAILROAD]!;
    const near = AT.linkNear + 3 * Math.min(3, Math.max(0, points - 2));
    x[near] = Math.max(x[near]!, 1 - distance / 2.5);
    x[near + 1] = Math.max(x[near + 1]!, 1 - distance / 6);
    x[near + 2] = Math.max(x[near + 2]!, 1 - distance / 13);
    const reach = clamp(1 - distance / buildsLeft);
    bold = Math.max(bold, best - 2 * distance - 0.5 * study);
    wary = Math.max(wary, best - 4 * distance - study);
    inTime = Math.max(inTime, best * reach * clamp(1 - study / studyLeft));
    asLevels = Math.max(asLevels, now * reach);
    if (distance <= works.builds * 1.26) byBuilding = Math.max(byBuilding, now);
    if (distance <= Math.min(works.waiting, staff.builders + 1) * 1.26)
      building = Math.max(building, best - study);
    if (distance > 0) continue;
    vp = Math.max(vp, now);
    onRails = Math.max(onRails, best - study / 2);
    if (study <= staff.study) byStudy = Math.max(byStudy, best);
  }
  const over = (value: number) => Math.max(0, value - vp) / 10;
  x[AT.linkWorth] = over(bold);
  x[AT.linkWorth + 1] = over(wary);
  x[AT.linkWorth + 2] = over(inTime);
  x[AT.linkWorth + 3] = over(asLevels);
  x[AT.linkWorth + 4] = over(byBuilding);
  x[AT.linkWorth + 5] = over(byStudy);
  x[AT.linkWorth + 6] = over(onRails);
  x[AT.linkWorth + 7] = over(building);
  // What next round's action could turn into VP at once.
  x[AT.buildWorth + 2] = (x[AT.buildWorth]! / 2 + over(byBuilding)) * (yours + next[2]!);
  x[AT.buildWorth + 3] = (x[AT.studyWorth]! / 2 + over(byStudy)) * (yours + next[3]!);
  let railroads = 0;
  for (const { level } of spaces) if (level === RAILROAD) railroads++;
  return { vp, railroads };
}
