/** How a game goes, from the deal to a round's end. */
import { plural, t } from '@lingui/core/macro';
import {
  ACTIONS,
  EMPLOYEES,
  NEUTRAL_DISKS,
  ROUNDS,
  SUPPLY_TILES,
  YOUR_DISKS,
  type Edition,
} from '../../engine';
import { ACTION_NAMES, amountWords, REGION_NAMES } from '..';
import type { Section } from './shape';
import { DISKS, SYMBOLS } from './symbols';

const ACTION_PURPOSES = {
  hr: t`Move employees around your Company`,
  management: t`Raise money and goods, and build Departments`,
  construction: t`Build projects on the map`,
  research: t`Advance your tabs and transport`,
};

function standardStartWords({ opening, company }: Edition): string {
  const purse = amountWords({ money: opening.money, goods: opening.goods });
  const lying = opening.employees;
  // One stands in every starting room but the Lobby.
  const waiting = EMPLOYEES - (company.length - 1) - lying;
  return t`In the standard start you begin with ${purse}. Five employees stand in your starting Departments, ${plural(lying, { 5: `five lie`, one: `# lies`, other: `# lie` })} in the Lobby and ${plural(waiting, { 5: `five wait`, one: `# waits`, other: `# wait` })} in the supply.`;
}

const setupMovesWords = ({ opening: { moves } }: Edition): string =>
  t`Spend up to ${plural(moves, { one: `# move`, other: `# moves` })} on your employees.`;

export const playSections = (edition: Edition): Section[] => [
  {
    id: 'overview',
    title: t`The game in brief`,
    icon: 'vp',
    entries: [
      {
        title: t`Outscore Andrew in ${ROUNDS} rounds`,
        text: [
          t`You run a Company. You staff its Departments, build projects across the United States, improve transport and give to good causes. Andrew Carnegie, played by a deck of cards, competes for the same sites, tiles and donations.`,
          t`Each round has one action, and you and he take turns to pick it. Only the Departments of that action work, and only where an employee is standing, so the art is to be ready for his choices as well as your own.`,
        ],
        keywords: t({ message: 'goal aim win how to play', context: 'words to search by' }),
      },
      {
        title: t`Money and goods`,
        text: [
          t`There is no limit to either. From your setup moves onwards you can sell goods for $1 each whenever you like. Neither is worth anything at the end, except to pay for a Welfare donation.`,
        ],
        keywords: t({ message: 'sale selling cubes', context: 'words to search by' }),
      },
      {
        title: t`Disks`,
        text: [
          t`You have ${YOUR_DISKS} disks for projects and donations together. Once they are gone you can neither donate nor reveal another project.`,
        ],
      },
      {
        title: t`Symbols`,
        picture: { of: 'symbols' },
        keywords: [
          t({ message: 'icons legend', context: 'words to search by' }),
          ...Object.values(SYMBOLS),
          ...Object.values(DISKS),
        ].join(' '),
      },
      {
        title: t`Rings and marks`,
        table: {
          head: [t({ message: 'Mark', context: 'on the board' }), t`What it means`],
          rows: [
            [t`Solid ring`, t`You can use it`],
            [t`Dashed ring`, t`You can use it after selling goods, which the app offers`],
            [t`Heavy ring`, t`You have picked it`],
            [t`Double ring`, t`A hint, the guide or a line of the score points at it`],
            [t`A number`, t`A step of a plan`],
          ],
        },
        keywords: t({ message: 'glow glowing highlight', context: 'words to search by' }),
      },
    ],
  },
  {
    id: 'setup',
    title: t({ message: 'Setup', context: 'before round 1' }),
    icon: 'housing',
    entries: [
      {
        title: t`The deal`,
        text: [
          t`A deal picks four Timeline tiles, a supply of ${SUPPLY_TILES} Departments and Andrew's ${ROUNDS} cards. It also scatters ${NEUTRAL_DISKS} neutral disks over sites and donations. They block those places all game and score for nobody.`,
        ],
      },
      {
        title: t`Your five steps`,
        text: [standardStartWords(edition)],
        steps: [
          t`Pick side A or B for each of your four project tabs.`,
          t`Place your first Housing, for free, on a Housing site in a medium or major city.`,
          t`Reserve a Department from the supply. Andrew cannot take it, but you must build it before any other, at the normal price.`,
          setupMovesWords(edition),
          t`Pay to stand up any who are lying in a Department with a free station.`,
        ],
        keywords: t({ message: 'reserved start starting', context: 'words to search by' }),
      },
    ],
  },
  {
    id: 'round',
    title: t`A round`,
    icon: 'arrow',
    entries: [
      {
        title: t`Five steps`,
        steps: [
          t`Choice. The locomotive shows who picks the action: you in odd rounds, Andrew in even ones. The action's Timeline row gives the round's event.`,
          t`Andrew. His card is turned and he plays first: a donation if the event has one, then the action.`,
          t`Event. You may take its income, its donation, or at an End both, in either order.`,
          t`Departments. Each of your employees standing in a Department of the round's action may work once.`,
          t`Activation. You may pay to stand employees up, ready for later rounds. Round ${ROUNDS} has this step too.`,
        ],
        keywords: t({ message: 'turn order sequence phase', context: 'words to search by' }),
      },
      {
        title: t`The four actions`,
        table: {
          head: [t`Action`, t`What it is for`],
          rows: ACTIONS.map((action) => [ACTION_NAMES[action], ACTION_PURPOSES[action]]),
        },
      },
      {
        title: t`Using Departments`,
        text: [
          t`Take your Departments one at a time, in any order. When you start on another, the last one is closed for the round. You may always leave an employee idle, and you must be able to pay for an effect in full.`,
          t`Moves and study collect in two pools. Human Resources, Research and Development and Advanced Design fill them by themselves as the step opens, and other Departments add to them as you go. Spend from a pool at any point in the step: that closes no Department. What is left is lost when the step ends.`,
        ],
        keywords: t({ message: 'automatic', context: 'words to search by' }),
      },
    ],
  },
  {
    id: 'timeline',
    title: t`The Timeline`,
    icon: 'railroad',
    entries: [
      {
        title: t`Rows and events`,
        text: [
          t`Each action has a row of five events, met from left to right. A region means income there. The other kind is a donation. The fifth event, the End, is both.`,
        ],
        table: {
          head: [t({ message: 'Row', context: 'of the Timeline' }), t`Income at its End`],
          rows: ACTIONS.map((action) => [ACTION_NAMES[action], REGION_NAMES[edition.timelineEnd[action]]]),
        },
      },
      {
        title: t`The End rule`,
        text: [
          t`An action can still be picked after its row has run out. The event then comes from the next row down that has one left, going round from the bottom to the top, and it is that row which advances. The action itself does not change. The same goes for Andrew.`,
        ],
      },
    ],
  },
  {
    id: 'company',
    title: t`Your Company`,
    icon: 'employees',
    entries: [
      {
        title: t`Standing and lying`,
        text: [
          t`Your building has 16 rooms: the Lobby, five starting Departments and ten empty rooms. An employee either stands on a station, one to each, or lies in a room with any number of others. Only a standing employee works, and a Department with one is staffed.`,
        ],
        keywords: t({ message: 'workers active inactive cell', context: 'words to search by' }),
      },
      {
        title: t`Moves and jumps`,
        text: [
          t`One move carries an employee one room left, right, up or down. Nothing blocks the way. Whoever moves ends up lying down.`,
          t`A jump is a free trip offered by the New Lobby, Property Management or Human Resources Administration. Take it straight away: anything you do first, other than a sale, lets it lapse.`,
        ],
      },
      {
        title: t`Activation`,
        text: [
          t`At the end of a round, a lying employee may stand up on a free station in the same room. You pay the price on that station.`,
        ],
      },
    ],
  },
  {
    id: 'missions',
    title: t`Missions and income`,
    icon: 'mission',
    entries: [
      {
        title: t`Going on a Mission`,
        text: [
          t`Many of the best effects send the employee out of the Company to a region of your choice. A builder goes to the region of the new project. The employee stays there, leaving the station empty, until you call them back at that region's income event.`,
        ],
      },
      {
        title: t`Taking income`,
        text: [t`Income needs at least one employee on a Mission in the event's region.`],
        steps: [
          t`Bring back as many as you like. They lie down in the Lobby.`,
          t`Each of them earns the income shown under your disk on that region's transport track.`,
          t`All your built projects, in every region, then pay once. Where a project offers money instead of its income, you choose.`,
        ],
      },
      {
        title: t`New employees`,
        text: [
          t`A new employee arrives from the supply and lies in the Lobby. You own ${EMPLOYEES} in all, and when the supply is empty no more come.`,
        ],
        keywords: t({ message: 'hire recruit', context: 'words to search by' }),
      },
    ],
  },
];
