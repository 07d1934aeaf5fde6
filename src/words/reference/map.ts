/** Projects, the tabs that they come from, and the transport between them. */
import { LEVELS, PROJECTS, REGIONS, SIDES, type Edition } from '../../engine';
import { LEVEL_NAMES, listed, PROJECT_NAMES, REGION_NAMES, tabSpaceWords } from '..';
import type { Section } from './shape';

export const mapSections = (edition: Edition): Section[] => [
  {
    id: 'building',
    title: 'Building projects',
    icon: 'construction',
    entries: [
      {
        title: 'What a project needs',
        text: [
          'You need a builder, a disk waiting on the tab, the goods, and a free site of that type. A small town has one site, which takes any type. You may build more than once in a city, and need not build next to your other projects.',
        ],
        table: {
          head: ['Project', 'Goods'],
          rows: PROJECTS.map((project) => [PROJECT_NAMES[project], String(edition.tabs[project].goods)]),
        },
        keywords: 'cost',
      },
      {
        title: 'Towns that pay',
        text: [
          'Building in some towns at once earns your transport income for their region, one time.',
          `They are ${listed(
            edition.cities
              .filter((city) => city.paysTransport)
              .map((city) => city.name)
              .sort(),
          )}.`,
        ],
      },
    ],
  },
  {
    id: 'tabs',
    title: 'Project tabs',
    icon: 'study',
    entries: [
      {
        title: 'Pulling a tab out',
        text: [
          'Pay the study shown on the next space to reveal it. A project space brings a disk, which waits there until you build it. Projects are built in the order revealed, and each then pays at every income that you take.',
          'A VP space scores at the end. Side A has more of them. Side B has one more project, and its last space lifts the limit on each of your donations.',
        ],
      },
      ...PROJECTS.map((project) => ({
        title: `${PROJECT_NAMES[project]} tab`,
        picture: { of: 'tab' as const, project, sides: edition.tabs[project] },
        keywords: `side ${SIDES.flatMap((side) => edition.tabs[project][side].map(tabSpaceWords)).join(' ')}`,
      })),
    ],
  },
  {
    id: 'tracks',
    title: 'Transport tracks',
    icon: 'stagecoach',
    entries: [
      {
        title: 'Improving transport',
        text: [
          'Pay the study shown on the next space to move your disk there. Its space sets what each employee earns on returning from that region, and its level sets what your connections score.',
          'The last space pays a bonus on arrival and has room for one disk only, so you and Andrew race for it.',
        ],
      },
      ...REGIONS.map((region) => ({
        title: `${REGION_NAMES[region]} track`,
        picture: { of: 'track' as const, spaces: edition.tracks[region] },
        keywords: `income bonus ${edition.tracks[region].map(({ level }) => LEVEL_NAMES[level]).join(' ')}`,
      })),
    ],
  },
  {
    id: 'connections',
    title: 'Connections',
    icon: 'link',
    entries: [
      {
        title: 'Linking major cities',
        text: [
          'A network is an unbroken chain of cities along the routes, each with a project of yours. It scores at the end if it takes in at least two major cities.',
          `Add up their connection points: ${listed(edition.cities.filter((city) => city.link).map((city) => `${city.name} ${city.link}`))}. Then read the table at the lowest transport level that you have in those cities' regions. The regions that the chain merely passes through do not matter.`,
        ],
        table: {
          head: ['Points', ...LEVELS.map((level) => LEVEL_NAMES[level])],
          rows: Object.entries(edition.connectionTable).map(([points, row]) => [
            points,
            ...LEVELS.map((level) => `${row[level]} VP`),
          ]),
        },
        keywords: 'connection table',
      },
      {
        title: 'Only your best network',
        text: [
          'If you have two, the one worth more scores. Each major city in it counts once, and none can be dropped, so linking a city in a slow region can cost you points.',
        ],
      },
    ],
  },
];
