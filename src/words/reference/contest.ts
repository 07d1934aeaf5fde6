/** Andrew, and how the two of you are scored. */
import { t } from '@lingui/core/macro';
import {
  ACTION_CHOICE_VP,
  ANDREW_DISKS,
  DIFFICULTIES,
  DONATION_LIMIT,
  effectOf,
  floorVp,
  ROUNDS,
  type City,
  type Edition,
} from '../../engine';
import { ACTION_NAMES, departmentName, DIFFICULTY_NAMES, either, LINE_NAMES, listed } from '..';
import type { HelpEntry, Section } from './shape';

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

const SCORE_HEAD = [t({ message: 'Line', context: 'of the score table' }), t`VP`];

function yourScore(edition: Edition): HelpEntry {
  const [topFloorVp, lowerVp] = [floorVp(3), floorVp(0)];
  const [majorVp, mediumVp, townVp] = [
    cityVp(edition, 'major'),
    cityVp(edition, 'medium'),
    cityVp(edition, 'small'),
  ];
  const departments = listed(
    edition.departments.filter(({ id }) => effectOf(id).kind === 'final').map(({ id }) => departmentName(id)),
  );
  return {
    title: t`Your score`,
    table: {
      head: SCORE_HEAD,
      rows: [
        [LINE_NAMES.track, t`What you gained during play`],
        [LINE_NAMES.actionChoiceTile, t`${ACTION_CHOICE_VP} if you have it and never used it`],
        [LINE_NAMES.employees, t`1 each. Those lying down or on a Mission score nothing`],
        [
          LINE_NAMES.departments,
          t`${topFloorVp} for each that you built on the top floor, ${lowerVp} for each built lower down`,
        ],
        [LINE_NAMES.tabs, t`All the VP spaces that you revealed`],
        [LINE_NAMES.connections, t`Your best network`],
        [
          LINE_NAMES.cities,
          t`For each project: ${majorVp} in a major city, ${mediumVp} in a medium one, ${townVp} in a town`,
        ],
        [LINE_NAMES.donations, t`What each counts, up to your limit`],
        [LINE_NAMES.bonuses, t`${departments}, if staffed`],
      ],
    },
  };
}

function andrewsScore({ andrewScores }: Edition): HelpEntry {
  const { tile: tileVp, lastSpace: trackVp, network } = andrewScores;
  return {
    title: t`Andrew's score`,
    table: {
      head: SCORE_HEAD,
      rows: [
        [LINE_NAMES.cards, t`For each, the VP card that it slid to`],
        [LINE_NAMES.departments, t`${tileVp} for each tile that he took`],
        [LINE_NAMES.transport, t`${trackVp} for each track that he finished`],
        ...(network ? [[LINE_NAMES.connections, t`His best network, by a house rule of this game`]] : []),
        [LINE_NAMES.cities, network ? t`As for you` : t`As for you. He scores no connections`],
        [LINE_NAMES.donations, t`Counted on your Company, up to ${DONATION_LIMIT} each`],
      ],
    },
  };
}

export const contestSections = (edition: Edition): Section[] => [
  {
    id: 'andrew',
    title: t`Andrew`,
    icon: 'andrew',
    entries: [
      {
        title: t`One card a round`,
        text: [
          t`Andrew has no Company and never pays for anything. He has ${ANDREW_DISKS} disks and a deck of ${ROUNDS} cards. Each card lists a donation and what he does under each of the four actions. One action is ringed: that is his pick when the choice is his.`,
          t`You can see the back of this round's card and of the next. A normal card's back gives away its ringed action. An advanced card shows only a question mark.`,
        ],
        keywords: t({ message: 'automa opponent solo', context: 'words to search by' }),
      },
      {
        title: t`His turn`,
        text: [
          t`He ignores income. If the event has a donation he makes it first. Then he carries out the round's action, whoever picked it.`,
        ],
        table: {
          head: [t`Row of his card`, t`What he does`, t`His card slides`],
          rows: [
            [t`Donation`, t`Puts a disk on the one shown`, t`1 space if it is taken or he has no disk`],
            [ACTION_NAMES.hr, t`Nothing but slide`, t`By the number shown`],
            [
              ACTION_NAMES.management,
              t`Takes the lowest-numbered tiles of the types shown`,
              t`1 space for each that the supply lacks`,
            ],
            [
              ACTION_NAMES.construction,
              t`Takes the leftmost free site in each city shown`,
              t`1 space for each disk that he cannot place`,
            ],
            [
              ACTION_NAMES.research,
              t`Advances on the track shown`,
              t`1 space for each step that the end of the track, or your disk on its last space, denies him`,
            ],
          ],
        },
      },
      {
        title: t`The slide`,
        text: [
          t`His card starts each round under the first of these VP cards and slides to the right, never past the last. Where it stops is what it scores. Blocking Andrew is therefore not free: whatever he cannot do turns into points.`,
        ],
        picture: { of: 'vpCards', values: edition.vpCards },
        keywords: t({ message: 'pile filed', context: 'words to search by' }),
      },
      {
        title: t`His donations feed on you`,
        text: [
          t`They count your Departments, projects, tracks, employees and donations, never his own. His limit is always ${DONATION_LIMIT} VP on each. If he holds a paying Welfare donation, he pays it last, with whatever money and goods you have left.`,
        ],
      },
      {
        title: t`Difficulty`,
        text: [
          t`The levels differ only in his deck. Advanced cards do more, and their backs tell you nothing.`,
        ],
        table: {
          head: [t({ message: 'Level', context: 'difficulty' }), t`Normal cards`, t`Advanced cards`],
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
    title: t`Final scoring`,
    icon: 'vp',
    entries: [
      yourScore(edition),
      andrewsScore(edition),
      {
        title: t`The winner`,
        text: [
          t`The game is scored when round ${ROUNDS} is over. More VP wins, and a tie is a shared victory.`,
        ],
      },
    ],
  },
];
