/** The things that a reason can count, and how each is said. */
import {
  ACTIONS,
  addAmount,
  connectionVp,
  departmentIn,
  editionOf,
  holderOf,
  levelIn,
  nextIncome,
  PROJECTS,
  REGIONS,
  scoreTable,
  standingIn,
  tabIncome,
  waitingDisks,
  type Action,
  type Amount,
  type Region,
  type Table,
} from '../engine';
import { ACTION_NAMES, counted, LEVEL_NAMES, listed, REGION_NAMES } from '../words';
import { BLOCKED, linkDistances, linkMapOf } from './evaluation/links';

export interface Gauge {
  read(table: Table): number;
  /** A rough price in VP for one of these, used only to put the differences in order. */
  price: number;
  /** The price holds to the end. Other things are worth less as the rounds run out. */
  lasting?: true;
  /** Follows "It": "leaves you $9". */
  says(value: number, table: Table): string;
  /** The other plan's figure: "$4". */
  figure?(value: number): string;
  /** Why it matters, when it counts for the plan. */
  note?(table: Table): string;
}

const sumOf = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);
const projectIncome = (table: Table): Amount =>
  PROJECTS.reduce((sum, project) => addAmount(sum, tabIncome(table, project)), {});
const dollars = (value: number) => `$${value}`;

function incomeWords(table: Table, region: Region): string {
  const income = nextIncome(table, region);
  return income ? `; income there can come in round ${table.round + income.away}` : '';
}

const trackGauge = (region: Region): Gauge => ({
  read: ({ you }) => you.transport[region],
  price: 2.5,
  says: (space, table) =>
    `has you on space ${space} (${LEVEL_NAMES[levelIn(editionOf(table), table.you, region)]}) in the ${REGION_NAMES[region]}`,
  note: (table) => incomeWords(table, region),
  figure: (space) => `space ${space}`,
});

const missionGauge = (region: Region): Gauge => ({
  read: ({ you }) => you.missions[region],
  price: 1.5,
  says: (count) => `has ${count} on Mission in the ${REGION_NAMES[region]}`,
  note: (table) => incomeWords(table, region),
});

const staffGauge = (action: Action): Gauge => ({
  read: (table) =>
    sumOf(table.you.company, (room) => (departmentIn(table, room)?.type === action ? standingIn(room) : 0)),
  price: 1.6,
  says: (count) => `has ${counted(count, 'employee')} standing ready for ${ACTION_NAMES[action]}`,
});

const gaugesFor = <K extends string, S extends string>(
  keys: readonly K[],
  suffix: S,
  gauge: (key: K) => Gauge,
) => Object.fromEntries(keys.map((key) => [key + suffix, gauge(key)])) as Record<`${K}${S}`, Gauge>;

/** How many more cities you must build in to join the major cities that this table is best placed to join. */
export function linkGauge(aim: Table): Gauge {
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
  const names = links.majors.flatMap((city, bit) =>
    (links.goals[goal]?.set ?? 0) & (1 << bit) ? (edition.cities[city]?.name ?? []) : [],
  );
  return {
    read: (table) => Math.min(BLOCKED, distancesOn(table)[goal] ?? 0),
    // A link too far off to be worth its projects is no reason for anything.
    price: Math.max(...appeal) > 0 ? -price : 0,
    says: (count) => `is ${counted(count, 'project')} short of linking ${listed(names)}`,
    figure: (count) => (count === BLOCKED ? 'no way left' : String(count)),
  };
}

export const GAUGES = {
  vp: {
    read: (table) => scoreTable(table).you.total,
    price: 1,
    lasting: true,
    says: (vp) => `puts you on ${vp} VP`,
  },
  andrewVp: {
    read: (table) => scoreTable(table).andrew.total,
    price: -1,
    lasting: true,
    says: (vp) => `leaves Andrew on ${vp} VP`,
  },
  money: {
    read: ({ you }) => you.money,
    price: 0.4,
    says: (money) => `leaves you $${money}`,
    figure: dollars,
  },
  goods: { read: ({ you }) => you.goods, price: 1, says: (goods) => `leaves you ${goods} goods` },
  recruits: { read: ({ you }) => you.recruits, price: -2, says: (count) => `leaves ${count} still to hire` },
  departments: {
    read: ({ you }) => you.company.filter(({ holds }) => typeof holds === 'number').length,
    price: 2,
    says: (count) => `gives you ${counted(count, 'new Department')}`,
  },
  waiting: {
    read: (table) => sumOf(PROJECTS, (project) => waitingDisks(table, project)),
    price: 1.5,
    says: (count) => `has ${counted(count, 'disk')} waiting to be built`,
  },
  moneyIncome: {
    read: (table) => projectIncome(table).money ?? 0,
    price: 1.5,
    says: (money) => `makes your projects pay $${money} at each income`,
    figure: dollars,
  },
  goodsIncome: {
    read: (table) => projectIncome(table).goods ?? 0,
    price: 4,
    says: (goods) => `makes your projects pay ${goods} goods at each income`,
  },
  vpIncome: {
    read: (table) => projectIncome(table).vp ?? 0,
    price: 5,
    says: (vp) => `makes your projects pay ${vp} VP at each income`,
  },
  ...gaugesFor(ACTIONS, 'Staff', staffGauge),
  ...gaugesFor(REGIONS, 'Track', trackGauge),
  ...gaugesFor(REGIONS, 'Missions', missionGauge),
} satisfies Record<string, Gauge>;
