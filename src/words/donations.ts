import { t } from '@lingui/core/macro';
import {
  donationRule,
  DONATIONS,
  editionOf,
  recordOf,
  type DonationId,
  type Edition,
  type FigureSource,
} from '../engine';
import { countedThings, donationRuleWords } from './donationRules';

export { donationRuleWords };

export const DONATION_GROUPS = {
  education: t({ message: 'Education', context: 'group of donations' }),
  rights: t({ message: 'Human Rights', context: 'group of donations' }),
  welfare: t({ message: 'Welfare', context: 'group of donations' }),
  health: t({ message: 'Health', context: 'group of donations' }),
};
export type DonationGroup = keyof typeof DONATION_GROUPS;

export const groupOf = (donation: DonationId): DonationGroup =>
  donation.slice(0, donation.indexOf('-')) as DonationGroup;

export const donationWords = (game: FigureSource, donation: DonationId): string =>
  donationRuleWords(donationRule(editionOf(game), donation));

/** "Health". A New Donation tile goes by its own name. */
export const donationTitle = (edition: Edition, donation: DonationId): string =>
  donationRule(edition, donation).name ?? DONATION_GROUPS[groupOf(donation)];

function nameIn(edition: Edition, donation: DonationId): string {
  const [title, things] = [donationTitle(edition, donation), countedThings(donationRule(edition, donation))];
  return t({
    message: `${title} (${things})`,
    comment: 'A donation’s name: "Health (projects in the West)".',
  });
}

/** Each donation's label is asked for after every move. */
const knownNames = new WeakMap<Edition, Record<DonationId, string>>();

/** "Health (projects in the West)" */
export function donationName(game: FigureSource, donation: DonationId): string {
  const edition = editionOf(game);
  const names = knownNames.get(edition) ?? recordOf(DONATIONS, (each) => nameIn(edition, each));
  knownNames.set(edition, names);
  return names[donation];
}
