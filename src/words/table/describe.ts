/** The full words for each thing on the table. */
import {
  ACTION_CHOICE_VP,
  cardOf,
  cityOf,
  departmentOf,
  donationCost,
  donationWorth,
  editionOf,
  eventAt,
  eventsReached,
  floorOf,
  floorVp,
  incomeChance,
  LAST_SPACE_VP,
  must,
  roomAt,
  ROW_LENGTH,
  saleNeeded,
  scoreTable,
  studyRun,
  tabSpaces,
  type Action,
  type AndrewCard,
  type BoardTarget,
  type Cell,
  type CityId,
  type DepartmentId,
  type DonationId,
  type Move,
  type Project,
  type Region,
  type Table,
  type TabSpace,
} from '../../engine';
import {
  ACTION_NAMES,
  cityName,
  counted,
  departmentWords,
  donationName,
  donationWords,
  either,
  LEVEL_NAMES,
  listed,
  moveWords,
  REGION_NAMES,
  signed,
  spokenAmount,
  tabSpaceWords,
  timelineWords,
  type Topic,
} from '..';
import { incomeChanceWords, incomeOfOneWords } from './planning';

export interface Description {
  lines: string[];
  topic: Topic;
  /** One of its figures is a guess, which an owner of the box can check. */
  assumed?: boolean;
}

function cityLines(table: Table, id: CityId): string[] {
  const { size, region, vp, link, paysTransport, neighbours } = cityOf(editionOf(table), id);
  const kind = size === 'small' ? 'A small town' : `A ${size} city`;
  return [
    `${kind} in the ${REGION_NAMES[region]}, worth ${vp} VP a disk.`,
    ...(link ? [`It adds ${counted(link, 'point')} to a network.`] : []),
    ...(paysTransport ? ['Building here pays your transport income once.'] : []),
    `Railways run to ${listed(neighbours.map((city) => cityName(table, city)))}.`,
  ];
}

function departmentDescription(table: Table, id: DepartmentId): Description {
  const { type, stations, assumed } = departmentOf(editionOf(table), id);
  const costs =
    stations.length > 0
      ? ` Activation costs ${either(new Set(stations.map((cost) => `$${cost}`)))}${assumed ? ' (assumed)' : ''}.`
      : '';
  return {
    lines: [departmentWords(id), `It is a ${ACTION_NAMES[type]} Department.${costs}`],
    topic: `department-${id}`,
    assumed: Boolean(assumed) && stations.length > 0,
  };
}

function roomDescription(table: Table, cell: Cell): Description {
  const { holds } = roomAt(table, cell);
  if (holds === 'lobby')
    return { lines: ['New employees, and those back from a Mission, lie down here.'], topic: 'company' };
  return holds
    ? departmentDescription(table, holds)
    : { lines: [`A Department built here scores ${floorVp(floorOf(cell))} VP.`], topic: 'company' };
}

const spaceYield = (space: TabSpace): string =>
  space.project ? `${tabSpaceWords(space)} at each income` : tabSpaceWords(space);

function tabLines(table: Table, project: Project, index: number): string[] {
  const space = must(tabSpaces(table, project)[index], 'tab space');
  return [
    `${space.cost ? `${space.cost} study reveals` : 'The tab starts with'} ${spaceYield(space)}.`,
    ...(space.project
      ? [`It takes ${spokenAmount({ goods: editionOf(table).tabs[project].goods })} to build.`]
      : []),
    ...(space.assumed ? ['A figure on this space is assumed.'] : []),
  ];
}

function trackLines(table: Table, region: Region, index: number): string[] {
  const { cost, level, income, bonus } = must(editionOf(table).tracks[region][index], 'track space');
  return [
    `At this ${LEVEL_NAMES[level]} space, each employee brings back ${spokenAmount(income)}.`,
    ...(cost
      ? [
          `Entering costs ${cost} study${bonus ? ` and pays ${spokenAmount(bonus)} at once. It has room for one disk, and scores Andrew ${LAST_SPACE_VP} VP` : ''}.`,
        ]
      : []),
  ];
}

function missionLines(table: Table, region: Region): string[] {
  if (table.source) return ['Employees wait here for this region’s income.'];
  const comes = incomeChanceWords(table, region);
  return incomeChance(table, region) ? [comes, incomeOfOneWords(table, region)] : [comes];
}

/** What it takes to get to a space that is more than one step away. */
function runLines(table: Table, target: Extract<BoardTarget, ['track' | 'tab', ...unknown[]]>): string[] {
  const run = table.source ? null : studyRun(table, target);
  return run && run.moves.length > 1 ? [`From where you are, it takes ${run.study} study in all.`] : [];
}

function rowLines(table: Table, row: Action): string[] {
  const left = Array.from({ length: ROW_LENGTH }, (_, index) =>
    timelineWords(eventAt(table, row, index)),
  ).slice(eventsReached(table, row));
  return [
    left.length > 0
      ? `Still to come: ${left.join(', then ')}.`
      : 'This row is over. Its action now takes the event of the next row down.',
  ];
}

function donationLines(table: Table, donation: DonationId): string[] {
  const score = scoreTable(table);
  const scored = (side: 'you' | 'andrew') =>
    score[side].items.find(({ cause }) => cause.kind === 'donation' && cause.donation === donation)?.vp;
  const [yours, his] = [scored('you'), scored('andrew')];
  return [
    `${donationWords(table, donation)}.`,
    ...(his === undefined ? [] : [`Andrew scores ${his} VP from it, counted on your Company.`]),
    yours === undefined
      ? `It would score you ${donationWorth(table, donation, donationCost(table))} VP as things stand.`
      : `It scores you ${yours} VP as things stand.`,
  ];
}

export const cardLines = (
  table: Table,
  { action, donation, hr, management, construction, research }: AndrewCard,
): string[] => [
  `Donation: ${donationName(table, donation)}.`,
  `Human Resources: slides ${hr}.`,
  `Management: takes ${listed(management.map((type) => ACTION_NAMES[type]))} ${management.length > 1 ? 'tiles' : 'tile'}.`,
  `Construction: builds in ${listed(construction.map((city) => cityName(table, city)))}.`,
  `Research: advances ${research.steps} in the ${REGION_NAMES[research.region]}.`,
  `On his own rounds it chooses ${ACTION_NAMES[action]}.`,
];

const BACKS = 'A normal card\'s back shows the action that it chooses. An advanced card\'s shows "?".';

export function describePiece(table: Table, target: BoardTarget): Description {
  const { card } = table.andrew;
  switch (target[0]) {
    case 'site':
      return { lines: cityLines(table, target[1]), topic: 'building' };
    case 'station':
    case 'room':
      return roomDescription(table, target[1]);
    case 'lying':
      return {
        lines: [
          'A lying employee does no work. At the end of a round, you can pay to activate it on an open station in its room.',
        ],
        topic: 'company',
      };
    case 'tile':
      return departmentDescription(table, target[1]);
    case 'row':
      return { lines: rowLines(table, target[1]), topic: 'timeline' };
    case 'mission':
      return { lines: missionLines(table, target[1]), topic: 'missions' };
    case 'track':
      return {
        lines: [...runLines(table, target), ...trackLines(table, target[1], target[2])],
        topic: 'tracks',
      };
    case 'tab':
      return {
        lines: [...runLines(table, target), ...tabLines(table, target[1], target[2])],
        topic: 'tabs',
        assumed: Boolean(tabSpaces(table, target[1])[target[2]]?.assumed),
      };
    case 'side':
      return {
        lines: editionOf(table)
          .tabs[target[1]][target[2]].slice(1)
          .map((space) => `${space.cost} study: ${spaceYield(space)}.`),
        topic: 'tabs',
      };
    case 'donation':
      return { lines: donationLines(table, target[1]), topic: `donation-${target[1]}` };
    case 'pile':
      return {
        lines: [
          `Each card filed here scores Andrew ${editionOf(table).vpCards[target[1]]} VP. His card slides one space for each thing that he cannot do.`,
        ],
        topic: 'andrew',
      };
    case 'card':
      return {
        lines: card
          ? cardLines(table, cardOf(editionOf(table), card))
          : ['It turns when the action is chosen.', BACKS],
        topic: 'andrew',
      };
    case 'deck':
      return { lines: [BACKS], topic: 'andrew' };
    case 'goods':
      return {
        lines: ['Goods pay for projects and Departments, and sell for $1 each at any time.'],
        topic: 'round',
      };
    case 'choiceTile':
      return {
        lines: [
          `Spend it during an event to use another action's Departments. Unused, it scores ${ACTION_CHOICE_VP} VP.`,
        ],
        topic: 'round',
      };
  }
}

/** "Build Industry in Chicago, after selling 2 goods cubes." */
export function offerTitle(table: Table, move: Move): string {
  const sale = saleNeeded(table, move);
  return sale
    ? `${moveWords(table, move)}, after selling ${spokenAmount({ goods: sale })}.`
    : `${moveWords(table, move)}.`;
}

export const scoreChangeWords = (side: 'you' | 'andrew', change: number): string =>
  side === 'you' ? `Your score ${signed(change)}` : `Andrew's score ${signed(change)}`;
