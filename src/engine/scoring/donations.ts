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

/** How many times a donation's condition is met. Payments are counted by `settleWelfare`, and are 0 here. */
export function donationCount(edition: Edition, you: YourSheet, donation: DonationId): number {
  const rule = donationRule(donation);
  switch (rule.counts) {
    case 'departments': {
      const fits = (type: Action) => !rule.type || rule.type === type;
      const starting = edition.company.filter((room) => room.id !== 'lobby' && fits(room.type));
      return (
        starting.length + you.departments.filter(({ id }) => fits(departmentOf(edition, id).type)).length
      );
    }
    case 'projects':
      return you.projects.filter(({ project }) => rule.types.includes(project)).length;
    case 'region':
      return projectsInRegion(edition, you, rule.region);
    case 'towns':
      return you.projects.filter(({ city }) => cityOf(edition, city).size === 'small').length;
    case 'railroads':
      return REGIONS.filter((region) => levelIn(edition, you, region) === 'railroad').length;
    case 'donations':
      return you.donations.length;
    case 'standing':
      return you.standing;
    case 'flat':
      return 1;
    case 'payments':
      return 0;
  }
}
