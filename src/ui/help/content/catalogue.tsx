/** Every Department and every donation. */
import {
  ACTIONS,
  donationRule,
  DONATIONS,
  type DepartmentFigures,
  type DonationId,
  type Edition,
} from '../../../engine';
import { ACTION_NAMES, departmentWords, DONATION_GROUPS, donationWords, groupOf } from '../../../words';
import type { IconName } from '../../kit';
import type { HelpEntry, Section } from '../entries';
import { Stations } from '../figures';

const departmentEntry = ({ id, name, type, stations }: DepartmentFigures): HelpEntry => ({
  topic: `department-${id}`,
  title: name,
  tile: { icon: type, type, number: typeof id === 'number' ? id : undefined },
  text: [departmentWords(id)],
  figure: <Stations stations={stations} />,
  keywords: `${ACTION_NAMES[type]} ${typeof id === 'number' ? '' : 'starting'}`,
});

function donationIcon(donation: DonationId): IconName {
  const rule = donationRule(donation);
  switch (rule.counts) {
    case 'departments':
      return rule.type ?? 'department';
    case 'projects':
      return rule.types[0] ?? 'any';
    case 'payments':
      return rule.money ? 'money' : 'goods';
    default:
      return (
        {
          region: 'any',
          towns: 'town',
          railroads: 'railroad',
          donations: 'donation',
          standing: 'employees',
          flat: 'vp',
        } as const
      )[rule.counts];
  }
}

const donationEntry = (donation: DonationId): HelpEntry => ({
  topic: `donation-${donation}`,
  title: DONATION_GROUPS[groupOf(donation)],
  tile: { icon: donationIcon(donation) },
  text: [`${donationWords(donation)}.`],
});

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
          'At a donation event you may claim one that has no disk on it. Your first costs $5 and each later one $5 more than the last.',
          'It scores at the end, up to a limit of 12 VP. Each side B tab that you pull right out adds 3 to that limit, on all of your donations.',
        ],
        keywords: 'cap cost price maximum',
      },
      {
        title: 'Welfare payments',
        text: [
          'Three Welfare donations turn your leftover money and goods into VP, all from the one purse. The app works out the payments, selling goods where that helps: it gets you the most VP, and then leaves Andrew as little as it can.',
        ],
      },
      ...DONATIONS.map(donationEntry),
    ],
  },
];
