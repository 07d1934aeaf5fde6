/** Projects, the tabs that they come from, and the transport between them. */
import { t } from '@lingui/core/macro';
import { LEVELS, PROJECTS, REGIONS, SIDES, type Edition, type Project, type Region } from '../../engine';
import { amountWords, LEVEL_NAMES, listed, PROJECT_NAMES, REGION_NAMES, tabSpaceWords } from '..';
import type { HelpEntry, Section } from './shape';

function payingTownsWords({ cities }: Edition): string {
  const towns = listed(cities.flatMap(({ name, paysTransport }) => (paysTransport ? name : [])).sort());
  return t({ message: `They are ${towns}.`, comment: 'The towns that pay.' });
}

function connectionWords({ cities }: Edition): string {
  const citiesWithPoints = listed(cities.flatMap(({ name, link }) => (link ? [name, link].join(' ') : [])));
  return t`Add up their connection points: ${citiesWithPoints}. Then read the table at the lowest transport level that you have in those cities' regions. The regions that the chain merely passes through do not matter.`;
}

function tabEntry({ tabs }: Edition, tab: Project): HelpEntry {
  const project = PROJECT_NAMES[tab];
  return {
    title: t`${project} tab`,
    picture: { of: 'tab', project: tab, sides: tabs[tab] },
    keywords: [
      t({ message: 'side', context: 'words to search by' }),
      ...SIDES.flatMap((side) => tabs[tab][side].map(tabSpaceWords)),
    ].join(' '),
  };
}

function trackEntry({ tracks }: Edition, track: Region): HelpEntry {
  const region = REGION_NAMES[track];
  return {
    title: t`${region} track`,
    picture: { of: 'track', spaces: tracks[track] },
    keywords: [
      t({ message: 'income bonus', context: 'words to search by' }),
      ...tracks[track].map(({ level }) => LEVEL_NAMES[level]),
    ].join(' '),
  };
}

export const mapSections = (edition: Edition): Section[] => [
  {
    id: 'building',
    title: t`Building projects`,
    icon: 'construction',
    entries: [
      {
        title: t`What a project needs`,
        text: [
          t`You need a builder, a disk waiting on the tab, the goods, and a free site of that type. A small town has one site, which takes any type. You may build more than once in a city, and need not build next to your other projects.`,
        ],
        table: {
          head: [t`Project`, t`Goods`],
          rows: PROJECTS.map((project) => [PROJECT_NAMES[project], String(edition.tabs[project].goods)]),
        },
        keywords: t({ message: 'cost', context: 'words to search by' }),
      },
      {
        title: t`Towns that pay`,
        text: [
          t`Building in some towns at once earns your transport income for their region, one time.`,
          payingTownsWords(edition),
        ],
      },
    ],
  },
  {
    id: 'tabs',
    title: t`Project tabs`,
    icon: 'study',
    entries: [
      {
        title: t`Pulling a tab out`,
        text: [
          t`Pay the study shown on the next space to reveal it. A project space brings a disk, which waits there until you build it. Projects are built in the order revealed, and each then pays at every income that you take.`,
          t`A VP space scores at the end. Side A has more of them. Side B has one more project, and its last space lifts the limit on each of your donations.`,
        ],
      },
      ...PROJECTS.map((project) => tabEntry(edition, project)),
    ],
  },
  {
    id: 'tracks',
    title: t`Transport tracks`,
    icon: 'stagecoach',
    entries: [
      {
        title: t`Improving transport`,
        text: [
          t`Pay the study shown on the next space to move your disk there. Its space sets what each employee earns on returning from that region, and its level sets what your connections score.`,
          t`The last space pays a bonus on arrival and has room for one disk only, so you and Andrew race for it.`,
        ],
      },
      ...REGIONS.map((region) => trackEntry(edition, region)),
    ],
  },
  {
    id: 'connections',
    title: t`Connections`,
    icon: 'link',
    entries: [
      {
        title: t`Linking major cities`,
        text: [
          t`A network is an unbroken chain of cities along the routes, each with a project of yours. It scores at the end if it takes in at least two major cities.`,
          connectionWords(edition),
        ],
        table: {
          head: [
            t({ message: 'Points', context: 'connection points' }),
            ...LEVELS.map((level) => LEVEL_NAMES[level]),
          ],
          rows: Object.entries(edition.connectionTable).map(([points, row]) => [
            points,
            ...LEVELS.map((level) => amountWords({ vp: row[level] })),
          ]),
        },
        keywords: t({ message: 'connection table', context: 'words to search by' }),
      },
      {
        title: t`Only your best network`,
        text: [
          t`If you have two, the one worth more scores. Each major city in it counts once, and none can be dropped, so linking a city in a slow region can cost you points.`,
        ],
      },
    ],
  },
];
