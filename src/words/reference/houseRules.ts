/** Each twist's rule, and those that are on in the game on screen. */
import { t } from '@lingui/core/macro';
import { TWIST_LIMITS, TWISTS, type Edition, type Twist } from '../../engine';
import { HOUSE_RULES, HOUSE_RULES_NOTE, houseRulesOf, TWIST_NAMES } from '../twists';
import type { HelpEntry, Section } from './shape';

const RULES: Record<Twist, (limits: { least: number; most: number }) => string> = {
  andrewCards: ({ least, most }) =>
    t`His five VP cards have other values, from ${least} to ${most}. None is below the one before it.`,
  andrewTile: ({ least, most }) => t`Each tile that he takes scores him from ${least} to ${most} VP.`,
  andrewNetwork: () =>
    t`He scores his best network as you do, from the cities that hold his disks and from his own disks on the tracks.`,
  departments: ({ most }) =>
    t`Up to ${most} stand in your Company from the start, unstaffed, and score as if you had built them. The supply is unchanged, and you may neither reserve nor build a second copy.`,
  closedCities: ({ most }) => t`In up to ${most} cities, every free site takes a neutral disk.`,
  closedDonations: ({ most }) => t`Up to ${most} donations take a neutral disk, if they have none.`,
  andrewOpening: ({ most }) =>
    t`He starts with up to ${most} of his own disks on the map, each on the first free site of its city. A full city is skipped, at no cost to anyone.`,
  money: ({ most }) =>
    t`You start with up to $${most} more or less. With A New Beginning this comes after your purchase, and stops at $0.`,
  goods: ({ most }) =>
    t`You start with up to ${most} goods more or fewer. With A New Beginning this comes after your purchase, and stops at 0.`,
  sides: () => t`A tab must be played on the side named.`,
  donationSurcharge: ({ least, most }) =>
    t`Each donation of yours costs from $${least} to $${most} more, after any discount, and through Charitable Giving too.`,
};

function inThisGame({ source }: Edition): HelpEntry[] {
  const text = houseRulesOf(source).map((rule) => rule.text);
  return text.length > 0 ? [{ title: t`In this game`, text }] : [];
}

export const houseRulesSection = (edition: Edition): Section => ({
  id: 'houseRules',
  title: HOUSE_RULES,
  icon: 'andrew',
  keywords: t({ message: 'twists', context: 'words to search by' }),
  entries: [
    ...inThisGame(edition),
    {
      title: t`What they can change`,
      text: [
        HOUSE_RULES_NOTE,
        t`A game with any of them counts in none of the printed levels’ statistics or medals. It is dealt as ever, neutral disks included, and then their pieces are laid in this order. Only the first three change how a finished game is scored.`,
      ],
      table: {
        head: [t`House rule`, t`What it does`],
        rows: TWISTS.map((twist) => [
          TWIST_NAMES[twist],
          RULES[twist]({ least: 0, most: 0, ...TWIST_LIMITS[twist] }),
        ]),
      },
    },
  ],
});
