/** The game's fixed vocabulary. Figures that a printing could change live in an edition instead. */

export const ACTIONS = ['hr', 'management', 'construction', 'research'] as const;
export type Action = (typeof ACTIONS)[number];

export const REGIONS = ['west', 'midwest', 'east', 'south'] as const;
export type Region = (typeof REGIONS)[number];

export const PROJECTS = ['housing', 'commerce', 'industry', 'public'] as const;
export type Project = (typeof PROJECTS)[number];

export const SIDES = ['A', 'B'] as const;
export type Side = (typeof SIDES)[number];

export const CITY_SIZES = ['small', 'medium', 'major'] as const;
export type CitySize = (typeof CITY_SIZES)[number];

/** Transport levels, slowest first. */
export const LEVELS = ['cart', 'stagecoach', 'railroad'] as const;
export type Level = (typeof LEVELS)[number];

export const DIFFICULTIES = ['beginner', 'normal', 'difficult', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const POOLS = ['base', 'expansion', 'open'] as const;
export type Pool = (typeof POOLS)[number];

export const TABLE_RULES = ['andrewSkipsTwins', 'actionChoiceTile', 'newBeginning'] as const;
export type TableRule = (typeof TABLE_RULES)[number];

/** The Company's cells, ground floor first. */
// prettier-ignore
export const CELLS = [
  'a1', 'b1', 'c1', 'd1',
  'a2', 'b2', 'c2', 'd2',
  'a3', 'b3', 'c3', 'd3',
  'a4', 'b4', 'c4', 'd4',
] as const;
export type Cell = (typeof CELLS)[number];

/** The donations, five to each of Education, Human Rights, Welfare and Health. */
// prettier-ignore
export const DONATIONS = [
  'education-hr', 'education-management', 'education-construction', 'education-research', 'education-any',
  'rights-public', 'rights-industry', 'rights-housing-commerce', 'rights-railroad', 'rights-donations',
  'welfare-flat', 'welfare-goods', 'welfare-money', 'welfare-both', 'welfare-employees',
  'health-east', 'health-midwest', 'health-south', 'health-west', 'health-towns',
] as const;
export type DonationId = (typeof DONATIONS)[number];

export type StartingDepartment = 'hr' | 'finance' | 'planning' | 'construction' | 'research';
/** A starting Department by name, or a Department tile by its number. */
export type DepartmentId = StartingDepartment | number;
export type CityId = string;
export type CardId = string;

/** The Departments that other rules have to ask about. */
export const NEW_LOBBY = 4;
export const PROPERTY_MANAGEMENT = 8;
export const COMMUNICATIONS = 12;
export const CHARITABLE_GIVING = 15;
export const TELEGRAPH_OPERATORS = 16;
export const CORPORATE_COMMUNICATION = 19;
export const GREEN_SPACES = 20;
export const PAYROLL_MANAGEMENT = 23;
export const PUBLIC_RELATIONS = 24;
export const POLITICAL_LOBBYING = 27;
export const POST_OFFICE = 28;
export const ARCHIVES = 31;
export const NETWORK_OF_LIBRARIES = 32;

export const ROUNDS = 20;
export const EMPLOYEES = 15;
export const YOUR_DISKS = 25;
export const ANDREW_DISKS = 26;
export const NEUTRAL_DISKS = 18;
export const SUPPLY_TILES = 16;

export const columnOf = (cell: Cell): number => cell.charCodeAt(0) - 97;
/** 0 is the ground floor. */
export const floorOf = (cell: Cell): number => cell.charCodeAt(1) - 49;
export const cellIndex = (cell: Cell): number => floorOf(cell) * 4 + columnOf(cell);

/** A record with one entry for each of the keys. */
export function recordOf<K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> {
  const record = {} as Record<K, V>;
  for (const key of keys) record[key] = value(key);
  return record;
}

/** For a look-up that the rules guarantee. */
export function must<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`There is no such ${what}.`);
  return value;
}
