/** Every Department and every donation. */
import { t } from '@lingui/core/macro';
import {
  ACTIONS,
  DONATION_LIMIT,
  donationPrice,
  donationRule,
  DONATIONS,
  PROJECTS,
  type DepartmentFigures,
  type DepartmentId,
  type DonationId,
  type DonationRule,
  type Edition,
} from '../../engine';
import { ACTION_NAMES, departmentName, departmentWords, donationRuleWords, donationTitle, either } from '..';
import { WORTH_DEALS, WORTH_ROUNDS, worthOf } from '../departmentWorth';
import type { Emblem, HelpEntry, Section } from './shape';

/** What players call a Department, where that is not part of its name. */
const NICKNAMES: Partial<Record<DepartmentId, string>> = {
  hr: t({ message: 'HR', context: 'a Department’s nickname, to search by' }),
  research: t({ message: 'R&D', context: 'a Department’s nickname, to search by' }),
  12: t({ message: 'Comms', context: 'a Department’s nickname, to search by' }),
  13: t({ message: 'Adv. Research', context: 'a Department’s nickname, to search by' }),
  14: t({ message: 'Adv. Design', context: 'a Department’s nickname, to search by' }),
  15: t({ message: 'Charity', context: 'a Department’s nickname, to search by' }),
  17: t({ message: 'HR Admin', context: 'a Department’s nickname, to search by' }),
  19: t({ message: 'Corp. Comms', context: 'a Department’s nickname, to search by' }),
  24: t({ message: 'Publicity PR', context: 'a Department’s nickname, to search by' }),
  29: t({ message: 'R&D Coord.', context: 'a Department’s nickname, to search by' }),
};

const STARTING = t({ message: 'starting', context: 'words to search by' });

const departmentEntry = (edition: Edition, { id, type, stations }: DepartmentFigures): HelpEntry => ({
  topic: `department-${id}`,
  title: departmentName(id),
  tile: { icon: type, type, number: typeof id === 'number' ? id : undefined },
  text: [departmentWords(id, edition.source)],
  picture: { of: 'stations', stations },
  worth: worthOf(id),
  keywords: [ACTION_NAMES[type], typeof id === 'number' ? '' : STARTING, NICKNAMES[id]].join(' '),
});

function worthEntry(): HelpEntry {
  const { early: earlyRound, late: lateRound } = WORTH_ROUNDS;
  return {
    title: t`What each is worth`,
    text: [
      t`The coach played ${WORTH_DEALS} deals quickly at Expert, with the printed rules. It was given a tile that the supply lacked, built and unstaffed, before round ${earlyRound} or round ${lateRound}. A card shows how much further ahead of Andrew it ended, with the 95% margin.`,
      t`The gift was free, so take off what building would cost you. The 2 or 3 VP that any Department scores are included. A tile that the coach uses badly may be worth more in your hands.`,
    ],
    keywords: t({ message: 'best value measured ranking', context: 'words to search by' }),
  };
}

function donationIcon(rule: DonationRule): Emblem {
  switch (rule.per) {
    case 'departments':
      return rule.types?.[0] ?? 'department';
    case 'projects':
      return rule.types?.[0] ?? (rule.sizes?.[0] === 'small' ? 'town' : 'any');
    case 'tracks':
      return rule.levels?.[0] ?? 'railroad';
    case 'payments':
      return rule.money ? 'money' : 'goods';
    default:
      return (
        {
          regions: 'any',
          donations: 'donation',
          standing: 'employees',
          missions: 'mission',
          once: 'vp',
        } as const
      )[rule.per];
  }
}

const donationEntry = (edition: Edition, donation: DonationId): HelpEntry => ({
  topic: `donation-${donation}`,
  title: donationTitle(edition, donation),
  tile: { icon: donationIcon(donationRule(edition, donation)) },
  text: [`${donationRuleWords(donationRule(edition, donation))}.`],
});

function priceWords(edition: Edition): string {
  const [price, step] = [donationPrice(edition, 1), edition.donationPrice.step];
  return t`At a donation event you may claim one that has no disk on it. Your first costs $${price} and each later one $${step} more than the last.`;
}

function limitWords({ tabs }: Edition): string {
  const raise = either(new Set(PROJECTS.map((project) => String(tabs[project].B.at(-1)?.donationCap ?? 0))));
  return t`It scores at the end, up to a limit of ${DONATION_LIMIT} VP. Each side B tab that you pull right out adds ${raise} to that limit, on all of your donations.`;
}

export const catalogueSections = (edition: Edition): Section[] => [
  {
    id: 'departments',
    title: t`Departments`,
    icon: 'department',
    entries: [
      {
        title: t`Building and reading them`,
        text: [
          t`Strategic Planning builds a Department from the supply in any empty room. You cannot own two of the same. Numbers 1 to 16 are from the base game, 17 to 32 from the expansion, and the five without a number are yours from the start.`,
          t`Most work once for each standing employee, in a round of their own action. One that says "while staffed" holds in every round. An effect that counts your Departments of a type counts them all: starting, unstaffed, and itself.`,
        ],
        keywords: t({ message: 'ongoing final tiles', context: 'words to search by' }),
      },
      worthEntry(),
      ...ACTIONS.flatMap((action) =>
        [...edition.departmentById.values()]
          .filter(({ type }) => type === action)
          .map((department) => departmentEntry(edition, department)),
      ),
    ],
  },
  {
    id: 'donations',
    title: t`Donations`,
    icon: 'donation',
    keywords: t({ message: 'donate donating give gift', context: 'words to search by' }),
    entries: [
      {
        title: t`Making a donation`,
        text: [priceWords(edition), limitWords(edition)],
        keywords: t({ message: 'cap cost price maximum', context: 'words to search by' }),
      },
      {
        title: t`Welfare payments`,
        text: [
          t`Three Welfare donations turn your leftover money and goods into VP, all from the one purse. The app works out the payments, selling goods where that helps: it gets you the most VP, and then leaves Andrew as little as it can.`,
        ],
      },
      ...DONATIONS.map((donation) => donationEntry(edition, donation)),
    ],
  },
];
