import {
  donationRule,
  DONATIONS,
  editionOf,
  recordOf,
  type CitySize,
  type DonationId,
  type DonationRule,
  type Edition,
  type Printing,
} from '../engine';
import { amountWords } from './amounts';
import { FLOORS } from './grammar';
import { ACTION_NAMES, LEVEL_NAMES, PROJECT_NAMES, REGION_NAMES } from './names';

export const DONATION_GROUPS = {
  education: 'Education',
  rights: 'Human Rights',
  welfare: 'Welfare',
  health: 'Health',
} as const;
export type DonationGroup = keyof typeof DONATION_GROUPS;

export const groupOf = (donation: DonationId): DonationGroup =>
  donation.slice(0, donation.indexOf('-')) as DonationGroup;

const SIZES: Record<CitySize, [one: string, many: string]> = {
  small: ['a small town', 'small towns'],
  medium: ['a medium city', 'medium cities'],
  major: ['a major city', 'major cities'],
};

const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });
/** A list that narrows a count, as "a, b or c" in its frame. A list that is not given says nothing. */
const narrowing = <T>(
  list: readonly T[] | undefined,
  name: (item: T) => string,
  frame: (names: string) => string,
) => (list ? frame(disjunction.format([...new Set(list)].map(name))) : '');

/** The thing that a donation counts, singular or plural to suit `count`: "projects in the West". */
export function countedThing(rule: DonationRule, count: number): string {
  const s = count === 1 ? '' : 's';
  switch (rule.per) {
    case 'departments': {
      const types = narrowing(
        rule.types,
        (type) => ACTION_NAMES[type],
        (names) => `${names} `,
      );
      const rows = narrowing(
        rule.rows,
        (row) => FLOORS[row - 1] ?? '',
        (names) => ` on the ${names}`,
      );
      return `${types}Department${s}${rows}`;
    }
    case 'projects': {
      const types = narrowing(
        rule.types,
        (type) => PROJECT_NAMES[type],
        (names) => `${names} `,
      );
      const sizes = narrowing(
        rule.sizes,
        (size) => SIZES[size][s ? 1 : 0],
        (names) => ` in ${names}`,
      );
      const regions = narrowing(
        rule.regions,
        (region) => REGION_NAMES[region],
        (names) => ` in the ${names}`,
      );
      return `${types}project${s}${sizes}${regions}`;
    }
    case 'tracks':
      return `region${s}${narrowing(
        rule.levels,
        (level) => LEVEL_NAMES[level],
        (names) => ` at ${names}`,
      )}`;
    case 'regions':
      return `region${s} with a project of yours`;
    case 'donations':
      return `donation${s} of yours`;
    case 'standing':
      return `standing employee${s}`;
    case 'missions':
      return `employee${s} on a Mission`;
    case 'payments':
      return `payment${s} of ${amountWords({ money: rule.money, goods: rule.goods })}`;
    case 'once':
      return 'outright gift';
  }
}

/** "2 VP for each project in the West" */
export const donationRuleWords = (rule: DonationRule): string =>
  rule.per === 'once' ? `${rule.vp} VP outright` : `${rule.vp} VP for each ${countedThing(rule, 1)}`;

export const donationWords = (game: Printing, donation: DonationId): string =>
  donationRuleWords(donationRule(editionOf(game), donation));

/** "Health". A New Donation tile goes by its own name. */
export const donationTitle = (edition: Edition, donation: DonationId): string =>
  donationRule(edition, donation).name ?? DONATION_GROUPS[groupOf(donation)];

/** Each donation's label is asked for after every move. */
const knownNames = new WeakMap<Edition, Record<DonationId, string>>();

/** "Health (projects in the West)" */
export function donationName(game: Printing, donation: DonationId): string {
  const edition = editionOf(game);
  const names =
    knownNames.get(edition) ??
    recordOf(
      DONATIONS,
      (each) => `${donationTitle(edition, each)} (${countedThing(donationRule(edition, each), 2)})`,
    );
  knownNames.set(edition, names);
  return names[donation];
}
