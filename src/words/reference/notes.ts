/** What is particular to this app: its options, its readings of the rules, its keys and its sources. */
import {
  ACTION_CHOICE_VP,
  STANDARD_OPENING,
  START_BUDGET,
  START_PRICES,
  START_ROWS,
  SUPPLY_TILES,
  type Edition,
  type Start,
} from '../../engine';
import { POOL_NAMES, signed } from '..';
import { assumedFigures } from './assumed';
import { BOX_SECTION } from './box';
import type { Section } from './shape';

const RULINGS: [string, string][] = [
  [
    'The Lobby',
    'It is not a Department, and not an empty room either: you cannot build there, and Green Spaces does not count it.',
  ],
  [
    'The permanent employee',
    'The one printed in Human Resources gives moves, but is never counted as a standing employee.',
  ],
  [
    'Study from income',
    "Study earned from the Midwest track can be spent that same turn, whatever the round's action, until the Departments step ends.",
  ],
  ['Charitable Giving', "It can join a neutral disk's donation as well as one of Andrew's."],
  ['Archives', 'Employees who come back together are all paid from the same space.'],
  [
    'Network of Libraries',
    'A region where you have no project is the one where you have fewest, so it scores 0.',
  ],
  [
    'Your Welfare payments',
    'You may keep paying until the limit is reached, even if the last payment earns only part of its VP. A payment that would earn nothing is not allowed.',
  ],
  [
    "Andrew's Welfare payments",
    'He uses your leftover money and goods just as they are. No goods are sold to raise money for him.',
  ],
  ['The first player in A New Beginning', 'There is no bid for it, since you always choose first.'],
];

const START_NAMES = { goods: 'Goods', employees: 'Employees', vp: 'VP', moves: 'Moves in setup' };

function startRow(row: keyof Start): string[] {
  const entries = [...START_PRICES[row]].map(
    ([value, price]) => `${signed(value, 'negative')} ${price < 0 ? `pays $${-price}` : `for $${price}`}`,
  );
  return [START_NAMES[row], entries.join(', ')];
}

const SHORTCUTS = [
  ['Undo', 'Z', 'Ctrl+Z'],
  ['Redo', 'Y', 'Ctrl+Shift+Z'],
  ['End the step', 'E'],
  ['Ask for a hint', 'H'],
  ['Open this reference', '?'],
  ['Cancel a half-made choice', 'Escape'],
  ['Move between the marked targets', 'Arrow keys'],
  ['Choose', 'Enter', 'Space'],
];

export const noteSections = (edition: Edition): Section[] => [
  {
    id: 'options',
    title: 'Pools and table rules',
    icon: 'management',
    entries: [
      {
        title: 'Department pools',
        text: [`The supply's ${SUPPLY_TILES} tiles are drawn from a pool of ${edition.departments.length}.`],
        table: {
          head: ['Pool', 'Its tiles'],
          rows: [
            [POOL_NAMES.base, 'A pair of each of Departments 1 to 16'],
            [
              POOL_NAMES.expansion,
              `Pairs of 16 Departments picked from all ${edition.departments.length}, four of each type`,
            ],
            [POOL_NAMES.open, `One of each of the ${edition.departments.length}`],
          ],
        },
      },
      {
        title: 'Andrew skips twins',
        text: [
          'By the printed solo rules, Andrew may take both copies of a Department in one turn. The designer has since ruled that he does not. With this option he passes over the second copy for the next number of that type, and slides if there is none.',
        ],
        keywords: 'variant duplicate',
      },
      {
        title: 'Action Choice tile',
        text: [
          `A practice aid, borrowed from the game for three or four. Once in the game, during an event, you may spend it to work the Departments of a different action. It has no effect on the event or on Andrew. Kept to the end, it scores ${ACTION_CHOICE_VP} VP.`,
        ],
        keywords: 'variant option',
      },
      {
        title: 'A New Beginning',
        text: [
          `The expansion's other start. Before you pick your tabs, you buy one entry from each row with $${START_BUDGET}, and keep what is left as your money. The standard start costs $${START_BUDGET - STANDARD_OPENING.money}. Starting below 0 VP pays you. The employees lie in the Lobby, besides those who stand in your Departments, and the rest wait in the supply.`,
        ],
        table: { head: ['Row', 'Entries and prices'], rows: START_ROWS.map(startRow) },
        keywords: 'variant option shop buy setup',
      },
    ],
  },
  {
    id: 'rulings',
    title: 'Rulings',
    icon: 'check',
    entries: [
      {
        title: 'Where the rules are silent',
        text: ['The published rules leave these points open. This is how the app plays them.'],
      },
      ...RULINGS.map(([title, text]) => ({ title, text: [text] })),
    ],
  },
  {
    id: 'assumed',
    title: 'Assumed figures',
    icon: 'research',
    entries: [
      {
        title: 'Figures that no source showed clearly',
        text: [
          "These values fit everything that is known, such as each tab's highest score, but may differ from the printed game. If you own it, enter what your box shows. Your new games then use your figures, and saved games keep the ones that they were played with.",
        ],
        table: { head: ['Part', `In edition ${edition.edition}, it`], rows: assumedFigures(edition) },
        link: { to: 'box', words: 'Enter the figures from your box' },
      },
      {
        title: 'New Donation tiles',
        text: [
          "The app has none of the expansion's New Donation tiles, because no source for their values has been found. Describe the ones that you own, and you can play and score with them. A tile replaces the donation that it lies on, for Andrew too.",
        ],
        link: { to: 'box', words: 'Describe your tiles' },
      },
    ],
  },
  BOX_SECTION,
  {
    id: 'keys',
    title: 'Keyboard',
    icon: 'moves',
    entries: [
      {
        title: 'Shortcuts at the table',
        picture: { of: 'shortcuts', rows: SHORTCUTS },
        keywords: `keys ${SHORTCUTS.join(' ')}`,
      },
    ],
  },
  {
    id: 'credits',
    title: 'Credits',
    icon: 'public',
    entries: [
      {
        title: 'An unofficial fan work',
        text: [
          'Carnegie was designed by Xavier Georges, illustrated by Ian O’Toole and published by Quined Games. This app is not made or endorsed by them, and contains none of their art or text. If you enjoy it, buy the game.',
          "The rules follow the published rulebook, Board Game Arena's help page and the designer's answers on BoardGameGeek. Figures for the cards, map and tiles were read from brdgm's Carnegie Solo Helper, and those for the tabs and the Company from photographs in reviews.",
          'The map is drawn from US Census Bureau outlines, by way of us-atlas. The type is Playfair Display and Source Sans 3, and some icons are from Lucide.',
        ],
        keywords: 'about sources licence license',
      },
    ],
  },
];
