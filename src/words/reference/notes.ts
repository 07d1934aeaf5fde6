/** What is particular to this app: its options, its readings of the rules, its keys and its sources. */
import { t } from '@lingui/core/macro';
import {
  ACTION_CHOICE_VP,
  ARCHIVES,
  CHARITABLE_GIVING,
  editionOf,
  NETWORK_OF_LIBRARIES,
  START_BUDGET,
  START_PRICES,
  START_ROWS,
  startCost,
  SUPPLY_TILES,
  type Edition,
  type Start,
} from '../../engine';
import { departmentName, POOL_NAMES, signed } from '..';
import { assumedFigures } from './assumed';
import { BOX_SECTION } from './box';
import { houseRulesSection } from './houseRules';
import type { HelpEntry, Section } from './shape';

const RULINGS: [string, string][] = [
  [
    t`The Lobby`,
    t`It is not a Department, and not an empty room either: you cannot build there, and Green Spaces does not count it.`,
  ],
  [
    t`The permanent employee`,
    t`The one printed in Human Resources gives moves, but is never counted as a standing employee.`,
  ],
  [
    t`Study from income`,
    t`Study earned from the Midwest track can be spent that same turn, whatever the round's action, until the Departments step ends.`,
  ],
  [departmentName(CHARITABLE_GIVING), t`It can join a neutral disk's donation as well as one of Andrew's.`],
  [departmentName(ARCHIVES), t`Employees who come back together are all paid from the same space.`],
  [
    departmentName(NETWORK_OF_LIBRARIES),
    t`A region where you have no project is the one where you have fewest, so it scores 0.`,
  ],
  [
    t`Your Welfare payments`,
    t`You may keep paying until the limit is reached, even if the last payment earns only part of its VP. A payment that would earn nothing is not allowed.`,
  ],
  [
    t`Andrew's Welfare payments`,
    t`He uses your leftover money and goods just as they are. No goods are sold to raise money for him.`,
  ],
  [t`The first player in A New Beginning`, t`There is no bid for it, since you always choose first.`],
];

const START_NAMES = { goods: t`Goods`, employees: t`Employees`, vp: t`VP`, moves: t`Moves in setup` };

function startRow(row: keyof Start): string[] {
  const entries = [...START_PRICES[row]].map(([value, price]) => {
    const [entry, money] = [signed(value, 'negative'), Math.abs(price)];
    return price < 0
      ? t({ message: `${entry} pays $${money}`, comment: 'Starting on −3 VP pays you money.' })
      : t({
          message: `${entry} for $${money}`,
          comment: 'A number of goods, employees, VP or moves, and its price.',
        });
  });
  return [START_NAMES[row], entries.join(', ')];
}

function poolsEntry({ departments: { length: tiles } }: Edition): HelpEntry {
  return {
    title: t`Department pools`,
    text: [t`The supply's ${SUPPLY_TILES} tiles are drawn from a pool of ${tiles}.`],
    table: {
      head: [t`Pool`, t`Its tiles`],
      rows: [
        [POOL_NAMES.base, t`A pair of each of Departments 1 to 16`],
        [POOL_NAMES.expansion, t`Pairs of 16 Departments picked from all ${tiles}, four of each type`],
        [POOL_NAMES.open, t`One of each of the ${tiles}`],
      ],
    },
  };
}

function newBeginningWords({ edition }: Edition): string {
  const price = startCost(editionOf({ edition }).opening);
  return t`The expansion's other start. Before you pick your tabs, you buy one entry from each row with $${START_BUDGET}, and keep what is left as your money. The standard start costs $${price}. Starting below 0 VP pays you. The employees lie in the Lobby, besides those who stand in your Departments, and the rest wait in the supply.`;
}

const assumedHead = ({ edition }: Edition): string[] => [
  t({ message: 'Part', context: 'of the board' }),
  t({ message: `In edition ${edition}, it`, comment: 'Heads a column of endings, such as “costs 3 study”.' }),
];

const SHORTCUTS = [
  [t`Undo`, t({ message: 'Z', context: 'keyboard' }), t({ message: 'Ctrl+Z', context: 'keyboard' })],
  [t`Redo`, t({ message: 'Y', context: 'keyboard' }), t({ message: 'Ctrl+Shift+Z', context: 'keyboard' })],
  [t`End the step`, t({ message: 'E', context: 'keyboard' })],
  [t`Ask for a hint`, t({ message: 'H', context: 'keyboard' })],
  [t`Try it out, or leave the trial`, t({ message: 'T', context: 'keyboard' })],
  [t`Open this reference`, '?'],
  [t`Cancel a half-made choice`, t({ message: 'Escape', context: 'keyboard' })],
  [t`Move between the marked targets`, t({ message: 'Arrow keys', context: 'keyboard' })],
  [t`Choose`, t({ message: 'Enter', context: 'keyboard' }), t({ message: 'Space', context: 'keyboard' })],
];

export const noteSections = (edition: Edition): Section[] => [
  {
    id: 'options',
    title: t`Pools and table rules`,
    icon: 'management',
    entries: [
      poolsEntry(edition),
      {
        title: t`Andrew skips twins`,
        text: [
          t`By the printed solo rules, Andrew may take both copies of a Department in one turn. The designer has since ruled that he does not. With this option he passes over the second copy for the next number of that type, and slides if there is none.`,
        ],
        keywords: t({ message: 'variant duplicate', context: 'words to search by' }),
      },
      {
        title: t`Action Choice tile`,
        text: [
          t`A practice aid, borrowed from the game for three or four. Once in the game, during an event, you may spend it to work the Departments of a different action. It has no effect on the event or on Andrew. Kept to the end, it scores ${ACTION_CHOICE_VP} VP.`,
        ],
        keywords: t({ message: 'variant option', context: 'words to search by' }),
      },
      {
        title: t`A New Beginning`,
        text: [newBeginningWords(edition)],
        table: {
          head: [t({ message: 'Row', context: 'of a price list' }), t`Entries and prices`],
          rows: START_ROWS.map(startRow),
        },
        keywords: t({ message: 'variant option shop buy setup', context: 'words to search by' }),
      },
    ],
  },
  houseRulesSection(edition),
  {
    id: 'rulings',
    title: t`Rulings`,
    icon: 'check',
    entries: [
      {
        title: t`Where the rules are silent`,
        text: [t`The published rules leave these points open. This is how the app plays them.`],
      },
      ...RULINGS.map(([title, text]) => ({ title, text: [text] })),
    ],
  },
  {
    id: 'assumed',
    title: t`Assumed figures`,
    icon: 'research',
    entries: [
      {
        title: t`Figures that no source showed clearly`,
        text: [
          t`These values fit everything that is known, such as each tab's highest score, but may differ from the printed game. If you own it, enter what your box shows. Your new games then use your figures, and saved games keep the ones that they were played with.`,
        ],
        table: { head: assumedHead(edition), rows: assumedFigures(edition) },
        link: { to: 'box', words: t`Enter the figures from your box` },
      },
      {
        title: t`New Donation tiles`,
        text: [
          t`The app has none of the expansion's New Donation tiles, because no source for their values has been found. Describe the ones that you own, and you can play and score with them. A tile replaces the donation that it lies on, for Andrew too.`,
        ],
        link: { to: 'box', words: t`Describe your tiles` },
      },
    ],
  },
  BOX_SECTION,
  {
    id: 'keys',
    title: t`Keyboard`,
    icon: 'moves',
    entries: [
      {
        title: t`Shortcuts at the table`,
        picture: { of: 'shortcuts', rows: SHORTCUTS },
        keywords: [t({ message: 'keys', context: 'words to search by' }), ...SHORTCUTS.flat()].join(' '),
      },
    ],
  },
  {
    id: 'credits',
    title: t`Credits`,
    icon: 'public',
    entries: [
      {
        title: t`An unofficial fan work`,
        text: [
          t`Carnegie was designed by Xavier Georges, illustrated by Ian O’Toole and published by Quined Games. This app is not made or endorsed by them, and contains none of their art or text. If you enjoy it, buy the game.`,
          t`The rules follow the published rulebook, Board Game Arena's help page and the designer's answers on BoardGameGeek. Figures for the cards, map and tiles were read from brdgm's Carnegie Solo Helper, and those for the tabs and the Company from photographs in reviews.`,
          t`The map is drawn from US Census Bureau outlines, by way of us-atlas. The type is Playfair Display and Source Sans 3, and some icons are from Lucide.`,
        ],
        keywords: t({ message: 'about sources licence license', context: 'words to search by' }),
      },
    ],
  },
];
