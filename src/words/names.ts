import {
  AMOUNT_KINDS,
  cityOf,
  columnOf,
  departmentOf,
  editionOf,
  floorOf,
  roomAt,
  type Action,
  type Amount,
  type AmountKind,
  type Cell,
  type CityId,
  type DepartmentId,
  type Difficulty,
  type Level,
  type Opening,
  type Pool,
  type Printing,
  type Project,
  type Region,
  type Step,
  type Table,
} from '../engine';

export const ACTION_NAMES: Record<Action, string> = {
  hr: 'Human Resources',
  management: 'Management',
  construction: 'Construction',
  research: 'Research',
};
export const REGION_NAMES: Record<Region, string> = {
  west: 'West',
  midwest: 'Midwest',
  east: 'East',
  south: 'South',
};
export const PROJECT_NAMES: Record<Project, string> = {
  housing: 'Housing',
  commerce: 'Commerce',
  industry: 'Industry',
  public: 'Public Infrastructure',
};
export const LEVEL_NAMES: Record<Level, string> = {
  cart: 'Cart',
  stagecoach: 'Stagecoach',
  railroad: 'Railroad',
};
export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  beginner: 'Beginner',
  normal: 'Normal',
  difficult: 'Difficult',
  expert: 'Expert',
};
export const POOL_NAMES: Record<Pool, string> = {
  base: 'Base game',
  expansion: 'Expansion',
  open: 'Open pool',
};
export const STEP_NAMES: Record<Step, string> = {
  start: 'Start',
  tabs: 'Tabs',
  housing: 'First Housing',
  reserve: 'Reserve',
  staffing: 'Staffing',
  choice: 'Choice',
  event: 'Event',
  departments: 'Departments',
  activation: 'Activation',
  over: 'Final scoring',
};

export const cityName = (game: Printing, city: CityId): string => cityOf(editionOf(game), city).name;
export const departmentName = (game: Printing, department: DepartmentId): string =>
  departmentOf(editionOf(game), department).name;
export const roundName = (round: number): string => (round === 0 ? 'Setup' : `Round ${round}`);

export const FLOORS = ['ground floor', 'second floor', 'third floor', 'top floor'];
const COLUMNS = ['far left', 'centre left', 'centre right', 'far right'];

export const floorName = (cell: Cell): string => FLOORS[floorOf(cell)] ?? '';
/** "top floor, far left" */
export const cellName = (cell: Cell): string => `${floorName(cell)}, ${COLUMNS[columnOf(cell)]}`;

/** A cell by what it holds: "Sales", "the Lobby", "the empty room (top floor, far left)". */
export function roomName(table: Table, cell: Cell): string {
  const { holds } = roomAt(table, cell);
  if (holds === null) return `the empty room (${cellName(cell)})`;
  return holds === 'lobby' ? 'the Lobby' : departmentName(table, holds);
}

/** "1 move", "3 moves" */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
/** "five", "12" */
export const spelled = (count: number): string => NUMBERS[count] ?? String(count);

const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });
/** "a, b or c" */
export const either = (items: Iterable<string>): string => disjunction.format(items);

const conjunction = new Intl.ListFormat('en-GB');
/** "a, b and c". Where an item has an "and" of its own, a comma shows which is the list's. */
export function listed(items: readonly string[]): string {
  if (items.length < 2) return items[0] ?? '';
  return items.some((item) => item.includes(' and '))
    ? `${items.slice(0, -1).join(', ')}, and ${items.at(-1)}`
    : conjunction.format(items);
}

/** Department tiles, with a pair named once. */
export const tilesListed = (game: Printing, tiles: readonly number[]): string =>
  listed(
    [...new Set(tiles)].map(
      (tile) =>
        `${departmentName(game, tile)}${tiles.indexOf(tile) === tiles.lastIndexOf(tile) ? '' : ' twice'}`,
    ),
  );

/** Keeps each figure on the same line as its unit. */
export const unbroken = (text: string): string => text.replace(/(\d) (?=VP|study|goods|move)/g, '$1\u00a0');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** "+3", "−2", "0", with a true minus sign. A total, unlike a change, shows only a `negative` sign. */
export const signed = (value: number, signs: 'both' | 'negative' = 'both'): string =>
  value < 0 ? `−${-value}` : `${value > 0 && signs === 'both' ? '+' : ''}${value}`;

const UNITS: Record<AmountKind, (count: number) => string> = {
  money: (count) => `$${count}`,
  goods: (count) => `${count} goods`,
  vp: (count) => `${count} VP`,
  study: (count) => `${count} study`,
  moves: (count) => counted(count, 'move'),
  employees: (count) => counted(count, 'new employee'),
};

function unitWords(amount: Amount, units: typeof UNITS): string {
  const parts = AMOUNT_KINDS.flatMap((kind) => (amount[kind] ? units[kind](amount[kind]) : []));
  return parts.length > 0 ? listed(parts) : 'nothing';
}

/** For a label or a formula: "$3 and 1 goods", or "nothing". */
export const amountWords = (amount: Amount): string => unitWords(amount, UNITS);

/** For a sentence: "$3 and 1 goods cube". */
export const spokenAmount = (amount: Amount): string =>
  unitWords(amount, { ...UNITS, goods: (count) => counted(count, 'goods cube') });

/** "2–6", or "3" when both ends are the same. */
export const rangeWords = ([least, most]: [number, number]): string =>
  least === most ? `${least}` : `${least}–${most}`;

/** "$12, 4 goods, 0 VP, 5 employees in the Lobby and 6 moves" */
export const openingWords = ({ money, goods, vp, employees, moves }: Opening): string =>
  listed([
    `$${money}`,
    `${goods} goods`,
    `${signed(vp, 'negative')} VP`,
    `${employees} employees in the Lobby`,
    `${moves} moves`,
  ]);
