/** How a game goes, from the deal to a round's end. */
import {
  ACTIONS,
  CELLS,
  EMPLOYEES,
  NEUTRAL_DISKS,
  ROUNDS,
  ROW_LENGTH,
  STANDARD_OPENING,
  SUPPLY_TILES,
  YOUR_DISKS,
  type Edition,
} from '../../engine';
import { ACTION_NAMES, amountWords, capitalised, REGION_NAMES, spelled } from '..';
import type { Section } from './shape';
import { DISKS, SYMBOLS } from './symbols';

const ACTION_PURPOSES = {
  hr: 'Move employees around your Company',
  management: 'Raise money and goods, and build Departments',
  construction: 'Build projects on the map',
  research: 'Advance your tabs and transport',
};

/** Every starting room but the Lobby, each with one employee. */
const startingDepartments = (edition: Edition): number => edition.company.length - 1;

function openingWords(edition: Edition): string {
  const { money, goods, employees } = STANDARD_OPENING;
  const standing = startingDepartments(edition);
  return `In the standard start you begin with ${amountWords({ money, goods })}. ${capitalised(spelled(standing))} employees stand in your starting Departments, ${spelled(employees)} lie in the Lobby and ${spelled(EMPLOYEES - standing - employees)} wait in the supply.`;
}

export const playSections = (edition: Edition): Section[] => [
  {
    id: 'overview',
    title: 'The game in brief',
    icon: 'vp',
    entries: [
      {
        title: `Outscore Andrew in ${ROUNDS} rounds`,
        text: [
          'You run a Company. You staff its Departments, build projects across the United States, improve transport and give to good causes. Andrew Carnegie, played by a deck of cards, competes for the same sites, tiles and donations.',
          'Each round has one action, and you and he take turns to pick it. Only the Departments of that action work, and only where an employee is standing, so the art is to be ready for his choices as well as your own.',
        ],
        keywords: 'goal aim win how to play',
      },
      {
        title: 'Money and goods',
        text: [
          'There is no limit to either. From your setup moves onwards you can sell goods for $1 each whenever you like. Neither is worth anything at the end, except to pay for a Welfare donation.',
        ],
        keywords: 'sale selling cubes',
      },
      {
        title: 'Disks',
        text: [
          `You have ${YOUR_DISKS} disks for projects and donations together. Once they are gone you can neither donate nor reveal another project.`,
        ],
      },
      {
        title: 'Symbols',
        picture: { of: 'symbols' },
        keywords: ['icons legend', ...Object.values(SYMBOLS), ...Object.values(DISKS)].join(' '),
      },
      {
        title: 'Rings and marks',
        table: {
          head: ['Mark', 'What it means'],
          rows: [
            ['Solid ring', 'You can use it'],
            ['Dashed ring', 'You can use it after selling goods, which the app offers'],
            ['Heavy ring', 'You have picked it'],
            ['Double ring', 'A hint, the guide or a line of the score points at it'],
            ['A number', 'A step of a plan'],
          ],
        },
        keywords: 'glow glowing highlight',
      },
    ],
  },
  {
    id: 'setup',
    title: 'Setup',
    icon: 'housing',
    entries: [
      {
        title: 'The deal',
        text: [
          `A deal picks four Timeline tiles, a supply of ${SUPPLY_TILES} Departments and Andrew's ${ROUNDS} cards. It also scatters ${NEUTRAL_DISKS} neutral disks over sites and donations. They block those places all game and score for nobody.`,
        ],
      },
      {
        title: 'Your five steps',
        text: [openingWords(edition)],
        steps: [
          'Pick side A or B for each of your four project tabs.',
          'Place your first Housing, for free, on a Housing site in a medium or major city.',
          'Reserve a Department from the supply. Andrew cannot take it, but you must build it before any other, at the normal price.',
          `Spend up to ${STANDARD_OPENING.moves} moves on your employees.`,
          'Pay to stand up any who are lying in a Department with a free station.',
        ],
        keywords: 'reserved start starting',
      },
    ],
  },
  {
    id: 'round',
    title: 'A round',
    icon: 'arrow',
    entries: [
      {
        title: 'Five steps',
        steps: [
          "Choice. The locomotive shows who picks the action: you in odd rounds, Andrew in even ones. The action's Timeline row gives the round's event.",
          'Andrew. His card is turned and he plays first: a donation if the event has one, then the action.',
          'Event. You may take its income, its donation, or at an End both, in either order.',
          "Departments. Each of your employees standing in a Department of the round's action may work once.",
          `Activation. You may pay to stand employees up, ready for later rounds. Round ${ROUNDS} has this step too.`,
        ],
        keywords: 'turn order sequence phase',
      },
      {
        title: 'The four actions',
        table: {
          head: ['Action', 'What it is for'],
          rows: ACTIONS.map((action) => [ACTION_NAMES[action], ACTION_PURPOSES[action]]),
        },
      },
      {
        title: 'Using Departments',
        text: [
          'Take your Departments one at a time, in any order. When you start on another, the last one is closed for the round. You may always leave an employee idle, and you must be able to pay for an effect in full.',
          'Moves and study collect in two pools. Human Resources, Research and Development and Advanced Design fill them by themselves as the step opens, and other Departments add to them as you go. Spend from a pool at any point in the step: that closes no Department. What is left is lost when the step ends.',
        ],
        keywords: 'automatic',
      },
    ],
  },
  {
    id: 'timeline',
    title: 'The Timeline',
    icon: 'railroad',
    entries: [
      {
        title: 'Rows and events',
        text: [
          `Each action has a row of ${spelled(ROW_LENGTH)} events, met from left to right. A region means income there. The other kind is a donation. The fifth event, the End, is both.`,
        ],
        table: {
          head: ['Row', 'Income at its End'],
          rows: ACTIONS.map((action) => [ACTION_NAMES[action], REGION_NAMES[edition.timelineEnd[action]]]),
        },
      },
      {
        title: 'The End rule',
        text: [
          'An action can still be picked after its row has run out. The event then comes from the next row down that has one left, going round from the bottom to the top, and it is that row which advances. The action itself does not change. The same goes for Andrew.',
        ],
      },
    ],
  },
  {
    id: 'company',
    title: 'Your Company',
    icon: 'employees',
    entries: [
      {
        title: 'Standing and lying',
        text: [
          `Your building has ${CELLS.length} rooms: the Lobby, ${spelled(startingDepartments(edition))} starting Departments and ${spelled(CELLS.length - edition.company.length)} empty rooms. An employee either stands on a station, one to each, or lies in a room with any number of others. Only a standing employee works, and a Department with one is staffed.`,
        ],
        keywords: 'workers active inactive cell',
      },
      {
        title: 'Moves and jumps',
        text: [
          'One move carries an employee one room left, right, up or down. Nothing blocks the way. Whoever moves ends up lying down.',
          'A jump is a free trip offered by the New Lobby, Property Management or Human Resources Administration. Take it straight away: anything you do first, other than a sale, lets it lapse.',
        ],
      },
      {
        title: 'Activation',
        text: [
          'At the end of a round, a lying employee may stand up on a free station in the same room. You pay the price on that station.',
        ],
      },
    ],
  },
  {
    id: 'missions',
    title: 'Missions and income',
    icon: 'mission',
    entries: [
      {
        title: 'Going on a Mission',
        text: [
          "Many of the best effects send the employee out of the Company to a region of your choice. A builder goes to the region of the new project. The employee stays there, leaving the station empty, until you call them back at that region's income event.",
        ],
      },
      {
        title: 'Taking income',
        text: ["Income needs at least one employee on a Mission in the event's region."],
        steps: [
          'Bring back as many as you like. They lie down in the Lobby.',
          "Each of them earns the income shown under your disk on that region's transport track.",
          'All your built projects, in every region, then pay once. Where a project offers money instead of its income, you choose.',
        ],
      },
      {
        title: 'New employees',
        text: [
          `A new employee arrives from the supply and lies in the Lobby. You own ${EMPLOYEES} in all, and when the supply is empty no more come.`,
        ],
        keywords: 'hire recruit',
      },
    ],
  },
];
