/** The things that a reason can count. */
import {
  ACTIONS,
  addAmount,
  connectionVp,
  departmentIn,
  editionOf,
  holderOf,
  incomeChance,
  levelIn,
  PROJECTS,
  REGIONS,
  scoreTable,
  standingIn,
  tabIncome,
  waitingDisks,
  type Action,
  type Amount,
  type CityId,
  type Level,
  type Region,
  type Table,
} from '../engine';
import { BLOCKED, linkDistances, linkMapOf } from './evaluation/links';

/** What is counted. `incomeRound` is the first round in which that region's income can come. */
export type Subject =
  | { kind: 'vp' | 'andrewVp' | 'money' | 'goods' | 'recruits' | 'departments' | 'waiting' }
  | { kind: 'moneyIncome' | 'goodsIncome' | 'vpIncome' }
  | { kind: 'staff'; action: Action }
  | { kind: 'track'; region: Region; level: Level; incomeRound: number | null }
  | { kind: 'missions'; region: Region; incomeRound: number | null }
  /** A count of `blocked` means that no way is left. */
  | { kind: 'link'; cities: CityId[]; blocked: number };

export interface PlanMetric {
  read(table: Table): number;
  /** A rough price in VP for one of these, used only to put the differences in order. */
  price: number;
  /** The price holds to the end. Other things are worth less as the rounds run out. */
  lasting?: true;
  subject(table: Table): Subject;
}

const sumOf = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);
const projectIncome = (table: Table): Amount =>
  PROJECTS.reduce((sum, project) => addAmount(sum, tabIncome(table, project)), {});

const incomeRound = (table: Table, region: Region) => incomeChance(table, region)?.round ?? null;

const trackMetric = (region: Region): PlanMetric => ({
  read: ({ you }) => you.transport[region],
  price: 2.5,
  subject: (table) => ({
    kind: 'track',
    region,
    level: levelIn(editionOf(table), table.you, region),
    incomeRound: incomeRound(table, region),
  }),
});

const missionMetric = (region: Region): PlanMetric => ({
  read: ({ you }) => you.missions[region],
  price: 1.5,
  subject: (table) => ({ kind: 'missions', region, incomeRound: incomeRound(table, region) }),
});

const staffMetric = (action: Action): PlanMetric => ({
  read: (table) =>
    sumOf(table.you.company, (room) => (departmentIn(table, room)?.type === action ? standingIn(room) : 0)),
  price: 1.6,
  subject: () => ({ kind: 'staff', action }),
});

const metricsFor = <K extends string, S extends string>(
  keys: readonly K[],
  suffix: S,
  metric: (key: K) => PlanMetric,
) => Object.fromEntries(keys.map((key) => [key + suffix, metric(key)])) as Record<`${K}${S}`, PlanMetric>;

/** How many more cities you must build in to join the major cities that this table is best placed to join. */
export function linkMetric(aim: Table): PlanMetric {
  const edition = editionOf(aim);
  const links = linkMapOf(edition);
  const distancesOn = (table: Table) =>
    linkDistances(
      links,
      Float64Array.from(edition.cities, (city) => {
        const holders = city.sites.map((_, site) => holderOf(table, city, site));
        return holders.includes('you') ? 0 : holders.includes(null) ? 1 : BLOCKED;
      }),
    );
  const price = 2.5;
  const appeal = distancesOn(aim).map((distance, goal) =>
    distance > 0
      ? connectionVp(edition, links.goals[goal]?.points ?? 0, 'railroad') - price * distance
      : -Infinity,
  );
  const goal = appeal.indexOf(Math.max(...appeal));
  const cities = links.majors.flatMap((city, bit) =>
    (links.goals[goal]?.set ?? 0) & (1 << bit) ? (edition.cities[city]?.id ?? []) : [],
  );
  return {
    read: (table) => Math.min(BLOCKED, distancesOn(table)[goal] ?? 0),
    // A link too far off to be worth its projects is no reason for anything.
    price: Math.max(...appeal) > 0 ? -price : 0,
    subject: () => ({ kind: 'link', cities, blocked: BLOCKED }),
  };
}

export const PLAN_METRICS = {
  vp: {
    read: (table) => scoreTable(table).you.total,
    price: 1,
    lasting: true,
    subject: () => ({ kind: 'vp' }),
  },
  andrewVp: {
    read: (table) => scoreTable(table).andrew.total,
    price: -1,
    lasting: true,
    subject: () => ({ kind: 'andrewVp' }),
  },
  money: {
    read: ({ you }) => you.money,
    price: 0.4,
    subject: () => ({ kind: 'money' }),
  },
  goods: { read: ({ you }) => you.goods, price: 1, subject: () => ({ kind: 'goods' }) },
  recruits: { read: ({ you }) => you.recruits, price: -2, subject: () => ({ kind: 'recruits' }) },
  departments: {
    read: ({ you }) => you.company.filter(({ holds }) => typeof holds === 'number').length,
    price: 2,
    subject: () => ({ kind: 'departments' }),
  },
  waiting: {
    read: (table) => sumOf(PROJECTS, (project) => waitingDisks(table, project)),
    price: 1.5,
    subject: () => ({ kind: 'waiting' }),
  },
  moneyIncome: {
    read: (table) => projectIncome(table).money ?? 0,
    price: 1.5,
    subject: () => ({ kind: 'moneyIncome' }),
  },
  goodsIncome: {
    read: (table) => projectIncome(table).goods ?? 0,
    price: 4,
    subject: () => ({ kind: 'goodsIncome' }),
  },
  vpIncome: {
    read: (table) => projectIncome(table).vp ?? 0,
    price: 5,
    subject: () => ({ kind: 'vpIncome' }),
  },
  ...metricsFor(ACTIONS, 'Staff', staffMetric),
  ...metricsFor(REGIONS, 'Track', trackMetric),
  ...metricsFor(REGIONS, 'Missions', missionMetric),
} satisfies Record<string, PlanMetric>;
