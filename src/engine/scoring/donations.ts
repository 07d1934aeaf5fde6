import { cityOf, departmentOf, type Edition } from '../edition';
import type { DonationRule } from '../edition/donations';
import {
  floorOf,
  PROJECTS,
  REGIONS,
  type Action,
  type Cell,
  type DonationId,
  type Project,
  type Region,
} from '../ids';
import { levelIn } from './connections';
import type { SheetProject, YourSheet } from './sheet';

/** What lies on a donation space in this game: the printed donation, or a tile. */
export const donationRule = (edition: Edition, donation: DonationId): DonationRule =>
  edition.donations[donation];

/** Andrew's limit on each donation, and yours before any tab raises it. */
export const DONATION_LIMIT = 12;

export const revealedSpaces = (edition: Edition, { tabs }: Pick<YourSheet, 'tabs'>, project: Project) =>
  edition.tabs[project][tabs[project].side].slice(0, tabs[project].space + 1);

export function yourLimit(edition: Edition, you: Pick<YourSheet, 'tabs' | 'typed'>): number {
  if (you.typed?.limit !== undefined) return you.typed.limit;
  let limit = DONATION_LIMIT;
  for (const project of PROJECTS)
    for (const space of revealedSpaces(edition, you, project)) limit += space.donationCap ?? 0;
  return limit;
}

export const projectsInRegion = (
  edition: Edition,
  you: Pick<YourSheet, 'projects'>,
  region: Region,
): number => you.projects.filter(({ city }) => cityOf(edition, city).region === region).length;

/** Everything of yours that a donation can count. */
export type Countable = Pick<
  YourSheet,
  'projects' | 'departments' | 'transport' | 'donations' | 'standing' | 'missions' | 'typed'
>;

type RulePer<Per> = Extract<DonationRule, { per: Per }>;

const among = <T>(list: readonly T[] | undefined, value: T): boolean => !list || list.includes(value);

export function countsProject(
  edition: Edition,
  rule: RulePer<'projects'>,
  { city, project, untyped }: SheetProject,
): boolean {
  if (untyped && rule.types) return false;
  const { region, size } = cityOf(edition, city);
  return among(rule.types, project) && among(rule.regions, region) && among(rule.sizes, size);
}

/** The cells of your Departments that a donation counts, starting ones included. */
export function cellsCounted(
  edition: Edition,
  you: Pick<Countable, 'departments'>,
  rule: RulePer<'departments'>,
): Cell[] {
  const cells: Cell[] = [];
  const count = (cell: Cell, type: Action) => {
    if (among(rule.types, type) && among(rule.rows, floorOf(cell) + 1)) cells.push(cell);
  };
  for (const room of edition.company) if (room.id !== 'lobby') count(room.cell, room.type);
  for (const { id, cell } of you.departments) count(cell, departmentOf(edition, id).type);
  return cells;
}

export const regionsCounted = (
  edition: Edition,
  you: Pick<Countable, 'transport'>,
  rule: RulePer<'tracks'>,
): Region[] => REGIONS.filter((region) => among(rule.levels, levelIn(edition, you, region)));

/** The kinds of donation whose count can be typed. The others count a number that a sheet gives anyway. */
const TYPED_COUNTS: readonly DonationRule['per'][] = [
  'projects',
  'departments',
  'tracks',
  'regions',
  'donations',
];

export const takesTypedCount = ({ per }: DonationRule): boolean => TYPED_COUNTS.includes(per);

export function typedCount(edition: Edition, you: Countable, donation: DonationId): number | undefined {
  const count = you.typed?.counts?.[donation];
  return count !== undefined && takesTypedCount(donationRule(edition, donation)) ? count : undefined;
}

/** How many times a donation's condition is met. Payments are counted by `settleWelfare`, and are 0 here. */
export function donationCount(edition: Edition, you: Countable, donation: DonationId): number {
  const typed = typedCount(edition, you, donation);
  if (typed !== undefined) return typed;
  const rule = donationRule(edition, donation);
  switch (rule.per) {
    case 'projects':
      return you.projects.filter((built) => countsProject(edition, rule, built)).length;
    case 'departments':
      return cellsCounted(edition, you, rule).length;
    case 'tracks':
      return regionsCounted(edition, you, rule).length;
    case 'regions':
      return REGIONS.filter((region) => projectsInRegion(edition, you, region) > 0).length;
    case 'standing':
      return you.standing;
    case 'missions':
      return you.missions ?? 0;
    case 'donations':
      return you.donations.length;
    case 'once':
      return 1;
    case 'payments':
      return 0;
  }
}
