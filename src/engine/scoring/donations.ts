import { cityOf, departmentOf, type Edition } from '../edition';
import { PROJECTS, REGIONS, type Action, type DonationId, type Project, type Region } from '../ids';
import { levelIn } from './connections';
import type { YourSheet } from './sheet';

/** What a donation counts. It is always counted on your Company, whoever holds it. */
export type Counted =
  | { counts: 'departments'; type?: Action }
  | { counts: 'projects'; types: readonly Project[] }
  | { counts: 'region'; region: Region }
  | { counts: 'payments'; money: number; goods: number }
  | { counts: 'towns' | 'railroads' | 'donations' | 'standing' | 'flat' };

export const DONATION_RULES = {
  'education-hr': { each: 3, counts: 'departments', type: 'hr' },
  'education-management': { each: 3, counts: 'departments', type: 'management' },
  'education-construction': { each: 3, counts: 'departments', type: 'construction' },
  'education-research': { each: 3, counts: 'departments', type: 'research' },
  'education-any': { each: 1, counts: 'departments' },
  'rights-public': { each: 4, counts: 'projects', types: ['public'] },
  'rights-industry': { each: 3, counts: 'projects', types: ['industry'] },
  'rights-housing-commerce': { each: 2, counts: 'projects', types: ['housing', 'commerce'] },
  'rights-railroad': { each: 3, counts: 'railroads' },
  'rights-donations': { each: 2, counts: 'donations' },
  'welfare-flat': { each: 7, counts: 'flat' },
  'welfare-goods': { each: 2, counts: 'payments', money: 0, goods: 1 },
  'welfare-money': { each: 2, counts: 'payments', money: 5, goods: 0 },
  'welfare-both': { each: 4, counts: 'payments', money: 5, goods: 1 },
  'welfare-employees': { each: 1, counts: 'standing' },
  'health-east': { each: 2, counts: 'region', region: 'east' },
  'health-midwest': { each: 2, counts: 'region', region: 'midwest' },
  'health-south': { each: 2, counts: 'region', region: 'south' },
  'health-west': { each: 2, counts: 'region', region: 'west' },
  'health-towns': { each: 2, counts: 'towns' },
} as const satisfies Record<DonationId, Counted & { each: number }>;

export const donationRule = (donation: DonationId): Counted & { each: number } => DONATION_RULES[donation];

/** Andrew's limit on each donation, and yours before any tab raises it. */
export const DONATION_LIMIT = 12;

export const revealedSpaces = (edition: Edition, { tabs }: Pick<YourSheet, 'tabs'>, project: Project) =>
  edition.tabs[project][tabs[project].side].slice(0, tabs[project].space + 1);

export function yourLimit(edition: Edition, you: Pick<YourSheet, 'tabs'>): number {
  let limit = DONATION_LIMIT;
  for (const project of PROJECTS)
    for (const space of revealedSpaces(edition, you, project)) limit += space.donationCap ?? 0;
  return limit;
}

export const projectsInRegion = (edition: Edition, you: YourSheet, region: Region): number =>
  you.projects.filter(({ city }) => cityOf(edition, city).region === region).length;

/** Everything of yours that a donation can count. */
export interface DonationCount {
  departments: Record<Action, number>;
  projects: Record<Project, number>;
  regions: Record<Region, number>;
  towns: number;
  railroads: number;
  donations: number;
  standing: number;
}

export function tallyOf(edition: Edition, you: YourSheet): DonationCount {
  const tally: DonationCount = {
    departments: { hr: 0, management: 0, construction: 0, research: 0 },
    projects: { housing: 0, commerce: 0, industry: 0, public: 0 },
    regions: { west: 0, midwest: 0, east: 0, south: 0 },
    towns: 0,
    railroads: REGIONS.filter((region) => levelIn(edition, you, region) === 'railroad').length,
    donations: you.donations.length,
    standing: you.standing,
  };
  for (const room of edition.company) if (room.id !== 'lobby') tally.departments[room.type]++;
  for (const { id } of you.departments) tally.departments[departmentOf(edition, id).type]++;
  for (const { city, project } of you.projects) {
    const { region, size } = cityOf(edition, city);
    tally.projects[project]++;
    tally.regions[region]++;
    if (size === 'small') tally.towns++;
  }
  return tally;
}

/** How many times a donation's condition is met. Payments are counted by `settleWelfare`, and are 0 here. */
export function countIn(tally: DonationCount, rule: Counted): number {
  switch (rule.counts) {
    case 'departments': {
      const { hr, management, construction, research } = tally.departments;
      return rule.type ? tally.departments[rule.type] : hr + management + construction + research;
    }
    case 'projects':
      return rule.types.reduce((sum, project) => sum + tally.projects[project], 0);
    case 'region':
      return tally.regions[rule.region];
    case 'flat':
      return 1;
    case 'payments':
      return 0;
    default:
      return tally[rule.counts];
  }
}

export const donationCount = (edition: Edition, you: YourSheet, donation: DonationId): number =>
  countIn(tallyOf(edition, you), donationRule(donation));
