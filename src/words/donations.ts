import { donationRule, type DonationId } from '../engine';
import { ACTION_NAMES, amountWords, PROJECT_NAMES, REGION_NAMES } from './names';

export const DONATION_GROUPS = {
  education: 'Education',
  rights: 'Human Rights',
  welfare: 'Welfare',
  health: 'Health',
} as const;
export type DonationGroup = keyof typeof DONATION_GROUPS;

export const groupOf = (donation: DonationId): DonationGroup =>
  donation.slice(0, donation.indexOf('-')) as DonationGroup;

/** The thing that a donation counts, singular or plural to suit `count`: "projects in the West". */
export function countedThing(donation: DonationId, count: number): string {
  const rule = donationRule(donation);
  const s = count === 1 ? '' : 's';
  switch (rule.counts) {
    case 'departments':
      return `${rule.type ? `${ACTION_NAMES[rule.type]} ` : ''}Department${s}`;
    case 'projects':
      return `${rule.types.map((type) => PROJECT_NAMES[type]).join(' or ')} project${s}`;
    case 'region':
      return `project${s} in the ${REGION_NAMES[rule.region]}`;
    case 'towns':
      return count === 1 ? 'project in a small town' : 'projects in small towns';
    case 'railroads':
      return `region${s} at Railroad`;
    case 'donations':
      return `donation${s} of yours`;
    case 'standing':
      return `standing employee${s}`;
    case 'payments':
      return `payment${s} of ${amountWords(rule)}`;
    case 'flat':
      return 'outright gift';
  }
}

/** "2 VP for each project in the West" */
export function donationWords(donation: DonationId): string {
  const { each, counts } = donationRule(donation);
  return counts === 'flat' ? `${each} VP outright` : `${each} VP for each ${countedThing(donation, 1)}`;
}

/** "Health (projects in the West)" */
export const donationName = (donation: DonationId): string =>
  `${DONATION_GROUPS[groupOf(donation)]} (${countedThing(donation, 2)})`;
