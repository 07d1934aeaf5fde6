/** Every Department and every donation. */
import {
  ACTIONS,
  DONATION_LIMIT,
  DONATION_STEP,
  donationRule,
  DONATIONS,
  PROJECTS,
  type DepartmentFigures,
  type DepartmentId,
  type DonationId,
  type DonationRule,
  type Edition,
} from '../../engine';
import { ACTION_NAMES, departmentWords, donationRuleWords, donationTitle, either } from '..';
import type { Emblem, HelpEntry, Section } from './shape';

/** What players call a Department, where that is not part of its name. */
const NICKNAMES: Partial<Record<DepartmentId, string>> = {
  hr: 'HR',
  research: 'R&D',
  12: 'Comms',
  13: 'Adv. Research',
  14: 'Adv. Design',
  15: 'Charity',
  17: 'HR Admin',
  19: 'Corp. Comms',
  24: 'Publicity PR',
  29: 'R&D Coord.',
};

const departmentEntry = ({ id, name, type, stations }: DepartmentFigures): HelpEntry => ({
  topic: `department-${id}`,
  title: name,
  tile: { icon: type, type, number: typeof id === 'number' ? id : undefined },
  text: [departmentWords(id)],
  picture: { of: 'stations', stations },
  keywords: `${ACTION_NAMES[type]} ${typeof id === 'number' ? '' : 'starting'} ${NICKNAMES[id] ?? ''}`,
});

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

/** What a side B tab adds to the limit on donations. */
const limitRaise = (edition: Edition): string =>
  either(new Set(PROJECTS.map((project) => String(edition.tabs[project].B.at(-1)?.donationCap ?? 0))));

export const catalogueSections = (edition: Edition): Section[] => [
  {
    id: 'departments',
    title: 'Departments',
    icon: 'department',
    entries: [
      {
        title: 'Building and reading them',
        text: [
          'Strategic Planning builds a Department from the supply in any empty room. You cannot own two of the same. Numbers 1 to 16 are from the base game, 17 to 32 from the expansion, and the five without a number are yours from the start.',
          'Most work once for each standing employee, in a round of their own action. One that says "while staffed" holds in every round. An effect that counts your Departments of a type counts them all: starting, unstaffed, and itself.',
        ],
        keywords: 'ongoing final tiles',
      },
      ...ACTIONS.flatMap((action) =>
        [...edition.departmentById.values()].filter(({ type }) => type === action).map(departmentEntry),
      ),
    ],
  },
  {
    id: 'donations',
    title: 'Donations',
    icon: 'donation',
    entries: [
      {
        title: 'Making a donation',
        text: [
          `At a donation event you may claim one that has no disk on it. Your first costs $${DONATION_STEP} and each later one $${DONATION_STEP} more than the last.`,
          `It scores at the end, up to a limit of ${DONATION_LIMIT} VP. Each side B tab that you pull right out adds ${limitRaise(edition)} to that limit, on all of your donations.`,
        ],
        keywords: 'cap cost price maximum',
      },
      {
        title: 'Welfare payments',
        text: [
          'Three Welfare donations turn your leftover money and goods into VP, all from the one purse. The app works out the payments, selling goods where that helps: it gets you the most VP, and then leaves Andrew as little as it can.',
        ],
      },
      ...DONATIONS.map((donation) => donationEntry(edition, donation)),
    ],
  },
];
