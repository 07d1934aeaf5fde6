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
  LAST_SPACE_VP,
  must,
  roomAt,
  ROW_LENGTH,
  saleNeeded,
  scoreTable,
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
  amountWords,
  cityName,
  counted,
  departmentWords,
  donationName,
  donationWords,
  LEVEL_NAMES,
  listed,
  moveWords,
  REGION_NAMES,
  signed,
  tabSpaceWords,
  timelineWords,
  type Topic,
} from '..';
import { incomeAhead } from './incomeAhead';

export interface Description {
  lines: string[];
  topic: Topic;
}

function cityLines(table: Table, id: CityId): string[] {
  const { size, region, vp, link, paysTransport, neighbours } = cityOf(editionOf(table), id);
  const kind = size === 'small' ? 'A small town' : `A ${size} city`;
  return [
    `${kind} in the ${REGION_NAMES[region]}: ${vp} VP for each disk${link ? `, and ${counted(link, 'connection point')}` : ''}.`,
    ...(paysTransport ? ['Building here pays your transport income once.'] : []),
    `Routes to ${listed(neighbours.map((city) => cityName(table, city)))}.`,
  ];
}

function departmentDescription(table: Table, id: DepartmentId): Description {
  const { type, stations, assumed } = departmentOf(editionOf(table), id);
  const costs =
    stations.length > 0
      ? ` Activation: ${stations.map((cost) => `$${cost}`).join(', ')}${assumed ? ' (assumed)' : ''}.`
      : '';
  return {
    lines: [departmentWords(id), `A ${ACTION_NAMES[type]} Department.${costs}`],
    topic: `department-${id}`,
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
    `${space.cost ? `For ${space.cost} study, reveals` : 'Starts with'} ${spaceYield(space)}.`,
    ...(space.project ? [`Building it costs ${editionOf(table).tabs[project].goods} goods.`] : []),
    ...(space.assumed ? ['A figure on this space is assumed.'] : []),
  ];
}

function trackLines(table: Table, region: Region, index: number): string[] {
  const { cost, level, income, bonus } = must(editionOf(table).tracks[region][index], 'track space');
  return [
    `${LEVEL_NAMES[level]}. Each employee brought back pays ${amountWords(income)}.`,
    ...(cost
      ? [
          `Entering costs ${cost} study${bonus ? ` and pays ${amountWords(bonus)} at once. It has room for one disk, and scores Andrew ${LAST_SPACE_VP} VP` : ''}.`,
        ]
      : []),
  ];
}

function rowLines(table: Table, row: Action): string[] {
  const left = Array.from({ length: ROW_LENGTH }, (_, index) =>
    timelineWords(eventAt(table, row, index)),
  ).slice(eventsReached(table, row));
  return [left.length > 0 ? `Still to come: ${left.join('; ')}.` : 'This row has had its End.'];
}

function donationLines(table: Table, donation: DonationId): string[] {
  const score = scoreTable(table);
  const scored = (side: 'you' | 'andrew') =>
    score[side].items.find(({ cause }) => cause.kind === 'donation' && cause.donation === donation)?.vp;
  const [yours, his] = [scored('you'), scored('andrew')];
  return [
    `${donationWords(table, donation)}.`,
    ...(his === undefined ? [] : [`Your Company is feeding Andrew ${his} VP with it.`]),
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
        lines: ['A lying employee does no work until you activate it on a free station in its room.'],
        topic: 'company',
      };
    case 'tile':
      return departmentDescription(table, target[1]);
    case 'row':
      return { lines: rowLines(table, target[1]), topic: 'timeline' };
    case 'mission':
      return { lines: [incomeAhead(table, target[1])], topic: 'missions' };
    case 'track':
      return { lines: trackLines(table, target[1], target[2]), topic: 'tracks' };
    case 'tab':
      return { lines: tabLines(table, target[1], target[2]), topic: 'tabs' };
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
    ? `${moveWords(table, move)}, after selling ${amountWords({ goods: sale })}.`
    : `${moveWords(table, move)}.`;
}

export const scoreChangeWords = (side: 'you' | 'andrew', change: number): string =>
  side === 'you' ? `Your score ${signed(change)}` : `Andrew's score ${signed(change)}`;
