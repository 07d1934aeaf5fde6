/** Andrew, and how the two of you are scored. */
import {
  ACTION_CHOICE_VP,
  ANDREW_DISKS,
  DIFFICULTIES,
  DONATION_LIMIT,
  effectOf,
  floorVp,
  LAST_SPACE_VP,
  ROUNDS,
  TILE_VP,
  type City,
  type Edition,
} from '../../engine';
import { ACTION_NAMES, DIFFICULTY_NAMES, either, LINE_NAMES, listed } from '..';
import type { Section } from './shape';

/** "1 or 0" */
const cityVp = ({ cities }: Edition, size: City['size']): string =>
  either(
    new Set(
      cities
        .flatMap((city) => (city.size === size ? city.vp : []))
        .sort((a, b) => b - a)
        .map(String),
    ),
  );

const finalDepartments = ({ departments }: Edition): string =>
  listed(departments.filter(({ id }) => effectOf(id).kind === 'final').map(({ name }) => name));

export const contestSections = (edition: Edition): Section[] => [
  {
    id: 'andrew',
    title: 'Andrew',
    icon: 'andrew',
    entries: [
      {
        title: 'One card a round',
        text: [
          `Andrew has no Company and never pays for anything. He has ${ANDREW_DISKS} disks and a deck of ${ROUNDS} cards. Each card lists a donation and what he does under each of the four actions. One action is ringed: that is his pick when the choice is his.`,
          "You can see the back of this round's card and of the next. A normal card's back gives away its ringed action. An advanced card shows only a question mark.",
        ],
        keywords: 'automa opponent solo',
      },
      {
        title: 'His turn',
        text: [
          "He ignores income. If the event has a donation he makes it first. Then he carries out the round's action, whoever picked it.",
        ],
        table: {
          head: ['Row of his card', 'What he does', 'His card slides'],
          rows: [
            ['Donation', 'Puts a disk on the one shown', '1 space if it is taken or he has no disk'],
            [ACTION_NAMES.hr, 'Nothing but slide', 'By the number shown'],
            [
              ACTION_NAMES.management,
              'Takes the lowest-numbered tiles of the types shown',
              '1 space for each that the supply lacks',
            ],
            [
              ACTION_NAMES.construction,
              'Takes the leftmost free site in each city shown',
              '1 space for each disk that he cannot place',
            ],
            [
              ACTION_NAMES.research,
              'Advances on the track shown',
              '1 space for each step that the end of the track, or your disk on its last space, denies him',
            ],
          ],
        },
      },
      {
        title: 'The slide',
        text: [
          'His card starts each round under the first of these VP cards and slides to the right, never past the last. Where it stops is what it scores. Blocking Andrew is therefore not free: whatever he cannot do turns into points.',
        ],
        picture: { of: 'vpCards', values: edition.vpCards },
        keywords: 'pile filed',
      },
      {
        title: 'His donations feed on you',
        text: [
          `They count your Departments, projects, tracks, employees and donations, never his own. His limit is always ${DONATION_LIMIT} VP on each. If he holds a paying Welfare donation, he pays it last, with whatever money and goods you have left.`,
        ],
      },
      {
        title: 'Difficulty',
        text: [
          'The levels differ only in his deck. Advanced cards do more, and their backs tell you nothing.',
        ],
        table: {
          head: ['Level', 'Normal cards', 'Advanced cards'],
          rows: DIFFICULTIES.map((level) => [
            DIFFICULTY_NAMES[level],
            String(edition.difficulty[level].normal),
            String(edition.difficulty[level].advanced),
          ]),
        },
      },
    ],
  },
  {
    id: 'scoring',
    title: 'Final scoring',
    icon: 'vp',
    entries: [
      {
        title: 'Your score',
        table: {
          head: ['Line', 'VP'],
          rows: [
            [LINE_NAMES.track, 'What you gained during play'],
            [LINE_NAMES.actionChoiceTile, `${ACTION_CHOICE_VP} if you have it and never used it`],
            [LINE_NAMES.employees, '1 each. Those lying down or on a Mission score nothing'],
            [
              LINE_NAMES.departments,
              `${floorVp(3)} for each that you built on the top floor, ${floorVp(0)} for each built lower down`,
            ],
            [LINE_NAMES.tabs, 'All the VP spaces that you revealed'],
            [LINE_NAMES.connections, 'Your best network'],
            [
              LINE_NAMES.cities,
              `For each project: ${cityVp(edition, 'major')} in a major city, ${cityVp(edition, 'medium')} in a medium one, ${cityVp(edition, 'small')} in a town`,
            ],
            [LINE_NAMES.donations, 'What each counts, up to your limit'],
            [LINE_NAMES.bonuses, `${finalDepartments(edition)}, if staffed`],
          ],
        },
      },
      {
        title: "Andrew's score",
        table: {
          head: ['Line', 'VP'],
          rows: [
            [LINE_NAMES.cards, 'For each, the VP card that it slid to'],
            [LINE_NAMES.departments, `${TILE_VP} for each tile that he took`],
            [LINE_NAMES.transport, `${LAST_SPACE_VP} for each track that he finished`],
            [LINE_NAMES.cities, 'As for you. He scores no connections'],
            [LINE_NAMES.donations, `Counted on your Company, up to ${DONATION_LIMIT} each`],
          ],
        },
      },
      {
        title: 'The winner',
        text: [
          `The game is scored when round ${ROUNDS} is over. More VP wins, and a tie is a shared victory.`,
        ],
      },
    ],
  },
];
