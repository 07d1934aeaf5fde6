/** Why one plan beats another: the largest differences between the two positions that they end in. */
import {
  addAmount,
  editionOf,
  levelIn,
  nextIncome,
  PROJECTS,
  REGIONS,
  ROUNDS,
  scoreTable,
  standingCount,
  tabIncome,
  waitingDisks,
  type Amount,
  type Region,
  type Table,
} from '../engine';
import { counted, LEVEL_NAMES, listed, REGION_NAMES } from '../words';

interface Gauge {
  read(table: Table): number;
  /** A rough price in VP for one of these, used only to put the differences in order. */
  price: number;
  /** The price holds to the end. Other things are worth less as the rounds run out. */
  lasting?: true;
  /** Follows "It": "leaves you $9". */
  says(value: number, table: Table): string;
  /** The other plan's figure: "$4". */
  figure?(value: number): string;
}

const sumOf = <T>(items: readonly T[], value: (item: T) => number) =>
  items.reduce((sum, item) => sum + value(item), 0);
const projectIncome = (table: Table): Amount =>
  PROJECTS.reduce((sum, project) => addAmount(sum, tabIncome(table, project)), {});
const dollars = (value: number) => `$${value}`;

function incomeWords(table: Table, region: Region): string {
  const income = nextIncome(table, region);
  return income ? `, where income can come as soon as round ${table.round + income.away}` : '';
}

const trackGauge = (region: Region): Gauge => ({
  read: ({ you }) => you.transport[region],
  price: 2.5,
  says: (space, table) =>
    `has you on space ${space} (${LEVEL_NAMES[levelIn(editionOf(table), table.you, region)]}) in the ${REGION_NAMES[region]}${incomeWords(table, region)}`,
  figure: (space) => `space ${space}`,
});

const missionGauge = (region: Region): Gauge => ({
  read: ({ you }) => you.missions[region],
  price: 1.5,
  says: (count, table) =>
    `has ${count} on Mission in the ${REGION_NAMES[region]}${incomeWords(table, region)}`,
});

const GAUGES = {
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
  standing: {
    read: standingCount,
    price: 1.6,
    says: (count) => `has ${counted(count, 'employee')} standing`,
  },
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
  ...(Object.fromEntries(REGIONS.map((region) => [`${region}Track`, trackGauge(region)])) as Record<
    `${Region}Track`,
    Gauge
  >),
  ...(Object.fromEntries(REGIONS.map((region) => [`${region}Missions`, missionGauge(region)])) as Record<
    `${Region}Missions`,
    Gauge
  >),
} satisfies Record<string, Gauge>;

export type Measure = keyof typeof GAUGES;

/** One thing, counted where each of two plans ends the turn. */
export interface Difference {
  measure: Measure;
  plan: number;
  rival: number;
  /** Roughly what it is worth in VP. It is negative where the other plan does better. */
  weight: number;
  words: string;
}

const MOST_FOR = 3;

/** The largest differences for the plan, then the largest against it. */
export function differences(plan: Table, rival: Table): Difference[] {
  const toCome = Math.min(1, (ROUNDS - plan.round) / (ROUNDS / 2));
  const all = (Object.entries(GAUGES) as [Measure, Gauge][]).map(([measure, gauge]): Difference => {
    const [ours, theirs] = [gauge.read(plan), gauge.read(rival)];
    return {
      measure,
      plan: ours,
      rival: theirs,
      weight: (ours - theirs) * gauge.price * (gauge.lasting ? 1 : toCome),
      words: `${gauge.says(ours, plan)} (against ${gauge.figure?.(theirs) ?? theirs})`,
    };
  });
  all.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return [
    ...all.filter(({ weight }) => weight > 0).slice(0, MOST_FOR),
    ...all.filter(({ weight }) => weight < 0).slice(0, 1),
  ];
}

/** `subject` starts the sentence: "Research", "This plan". */
export function reasonWords(subject: string, found: Difference[]): string {
  const gains = found.filter(({ weight }) => weight > 0).map(({ words }) => words);
  const price = found.find(({ weight }) => weight < 0)?.words;
  if (gains.length > 0) return `${subject} ${listed(gains)}.${price ? ` In return, it ${price}.` : ''}`;
  const later = 'did better when the coach played on from it';
  return price
    ? `${subject} ${price}, but ${later}.`
    : `${subject} ends the turn with the same counts as the next best, but ${later}.`;
}
