/** The full words for each thing on the table. */
import { plural, select, t } from '@lingui/core/macro';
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
  departmentWords,
  donationName,
  donationWords,
  either,
  LEVEL_NAMES,
  listed,
  moveWords,
  IN_REGION,
  dollars,
  signed,
  spokenAmount,
  tabSpaceWords,
  timelineWords,
  type Topic,
} from '..';
import { departmentWorthWords } from '../departmentWorth';
import { houseRuleLines } from './houseRules';
import { incomeChanceWords, incomeOfOneWords } from './planning';
import { saleWords } from './prompt';

export interface Description {
  lines: string[];
  topic: Topic;
  /** One of its figures is a guess, which an owner of the box can check. */
  assumed?: boolean;
}

function cityLines(table: Table, id: CityId): string[] {
  const { size, region, vp, link = 0, paysTransport, neighbours } = cityOf(editionOf(table), id);
  const [inRegion, cities] = [IN_REGION[region], listed(neighbours.map((city) => cityName(table, city)))];
  return [
    select(size, {
      small: `A small town ${inRegion}, worth ${vp} VP a disk.`,
      medium: `A medium city ${inRegion}, worth ${vp} VP a disk.`,
      other: `A major city ${inRegion}, worth ${vp} VP a disk.`,
    }),
    ...(link ? [t`It adds ${plural(link, { one: '# point', other: '# points' })} to a network.`] : []),
    ...(paysTransport ? [t`Building here pays your transport income once.`] : []),
    t`Railways run to ${cities}.`,
  ];
}

function departmentDescription(table: Table, id: DepartmentId): Description {
  const { type, stations, assumed } = departmentOf(editionOf(table), id);
  const [action, prices] = [ACTION_NAMES[type], either(new Set(stations.map(dollars)))];
  const costs = assumed ? t`Activation costs ${prices} (assumed).` : t`Activation costs ${prices}.`;
  return {
    lines: [departmentWords(id, table), t`It is a ${action} Department.`, ...(prices ? [costs] : [])],
    topic: `department-${id}`,
    assumed: Boolean(assumed) && stations.length > 0,
  };
}

/** What a Department has been measured to be worth matters only while it can still be chosen. */
function tileDescription(table: Table, id: DepartmentId): Description {
  const description = departmentDescription(table, id);
  const worth = departmentWorthWords(id);
  return worth ? { ...description, lines: [...description.lines, worth] } : description;
}

function roomDescription(table: Table, cell: Cell): Description {
  const { holds } = roomAt(table, cell);
  if (holds === 'lobby')
    return { lines: [t`New employees, and those back from a Mission, lie down here.`], topic: 'company' };
  if (holds) return departmentDescription(table, holds);
  const vp = floorVp(floorOf(cell));
  return { lines: [t`A Department built here scores ${vp} VP.`], topic: 'company' };
}

function revealWords(space: TabSpace): string {
  const [study, reward] = [space.cost, tabSpaceWords(space)];
  if (space.project)
    return study
      ? t`${study} study reveals ${reward} at each income.`
      : t`The tab starts with ${reward} at each income.`;
  return study ? t`${study} study reveals ${reward}.` : t`The tab starts with ${reward}.`;
}

function sideLine(space: TabSpace): string {
  const [study, reward] = [space.cost, tabSpaceWords(space)];
  return space.project ? t`${study} study: ${reward} at each income.` : t`${study} study: ${reward}.`;
}

function tabLines(table: Table, project: Project, index: number): string[] {
  const space = must(tabSpaces(table, project)[index], 'tab space');
  const goods = spokenAmount({ goods: editionOf(table).tabs[project].goods });
  return [
    revealWords(space),
    ...(space.project ? [t`It takes ${goods} to build.`] : []),
    ...(space.assumed ? [t`A figure on this space is assumed.`] : []),
  ];
}

function trackLines(table: Table, region: Region, index: number): string[] {
  const { tracks, andrewScores } = editionOf(table);
  const space = must(tracks[region][index], 'track space');
  const [study, level, income] = [space.cost, LEVEL_NAMES[space.level], spokenAmount(space.income)];
  const pays = t`At this ${level} space, each employee brings back ${income}.`;
  if (!study) return [pays];
  if (!space.bonus) return [pays, t`Entering costs ${study} study.`];
  const [bonus, vp] = [spokenAmount(space.bonus), andrewScores.lastSpace];
  return [
    pays,
    t`Entering costs ${study} study and pays ${bonus} at once.`,
    t`It has room for one disk, and scores Andrew ${vp} VP.`,
  ];
}

function missionLines(table: Table, region: Region): string[] {
  if (table.source) return [t`Employees wait here for this region’s income.`];
  const comes = incomeChanceWords(table, region);
  return incomeChance(table, region) ? [comes, incomeOfOneWords(table, region)] : [comes];
}

/** What it takes to get to a space that is more than one step away. */
function runLines(table: Table, target: Extract<BoardTarget, ['track' | 'tab', ...unknown[]]>): string[] {
  const run = table.source ? null : studyRun(table, target);
  if (!run || run.moves.length < 2) return [];
  const { study } = run;
  return [t`From where you are, it takes ${study} study in all.`];
}

function inOrder([first = '', ...later]: readonly string[]): string {
  if (later.length === 0) return first;
  const rest = inOrder(later);
  return t({ message: `${first}, then ${rest}`, comment: 'Joins a list of Timeline events.' });
}

function rowLines(table: Table, row: Action): string[] {
  const all = Array.from({ length: ROW_LENGTH }, (_, index) => timelineWords(eventAt(table, row, index)));
  const events = inOrder(all.slice(eventsReached(table, row)));
  return [
    events
      ? t`Still to come: ${events}.`
      : t`This row is over. Its action now takes the event of the next row down.`,
  ];
}

function donationLines(table: Table, donation: DonationId): string[] {
  const score = scoreTable(table);
  const scored = (side: 'you' | 'andrew') =>
    score[side].items.find(({ cause }) => cause.kind === 'donation' && cause.donation === donation)?.vp;
  const [yours, hisVp] = [scored('you'), scored('andrew')];
  const vp = yours ?? donationWorth(table, donation, donationCost(table));
  return [
    `${donationWords(table, donation)}.`,
    ...(hisVp === undefined ? [] : [t`Andrew scores ${hisVp} VP from it, counted on your Company.`]),
    yours === undefined
      ? t`It would score you ${vp} VP as things stand.`
      : t`It scores you ${vp} VP as things stand.`,
  ];
}

export function cardLines(table: Table, card: AndrewCard): string[] {
  const [donation, action, spaces] = [donationName(table, card.donation), ACTION_NAMES[card.action], card.hr];
  const [types, count] = [listed(card.management.map((type) => ACTION_NAMES[type])), card.management.length];
  const cities = listed(card.construction.map((city) => cityName(table, city)));
  const [steps, inRegion] = [card.research.steps, IN_REGION[card.research.region]];
  return [
    t`Donation: ${donation}.`,
    t({ message: `Human Resources: slides ${spaces}.`, comment: 'A row of Andrew’s card: the card slides.' }),
    plural(count, { one: `Management: takes ${types} tile.`, other: `Management: takes ${types} tiles.` }),
    t`Construction: builds in ${cities}.`,
    t`Research: advances ${steps} ${inRegion}.`,
    t`On his own rounds it chooses ${action}.`,
  ];
}

function pileLines(table: Table, pile: number): string[] {
  const vp = editionOf(table).vpCards[pile] ?? 0;
  return [
    t`Each card filed here scores Andrew ${vp} VP. His card slides one space for each thing that he cannot do.`,
  ];
}

const BACKS = t`A normal card's back shows the action that it chooses. An advanced card's shows "?".`;

function printedDescription(table: Table, target: BoardTarget): Description {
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
          t`A lying employee does no work. At the end of a round, you can pay to activate it on an open station in its room.`,
        ],
        topic: 'company',
      };
    case 'tile':
      return tileDescription(table, target[1]);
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
        lines: editionOf(table).tabs[target[1]][target[2]].slice(1).map(sideLine),
        topic: 'tabs',
      };
    case 'donation':
      return { lines: donationLines(table, target[1]), topic: `donation-${target[1]}` };
    case 'pile':
      return { lines: pileLines(table, target[1]), topic: 'andrew' };
    case 'card':
      return {
        lines: card
          ? cardLines(table, cardOf(editionOf(table), card))
          : [t`It turns when the action is chosen.`, BACKS],
        topic: 'andrew',
      };
    case 'deck':
      return { lines: [BACKS], topic: 'andrew' };
    case 'goods':
      return {
        lines: [t`Goods pay for projects and Departments, and sell for $1 each at any time.`],
        topic: 'round',
      };
    case 'choiceTile':
      return {
        lines: [
          t`Spend it during an event to use another action's Departments. Unused, it scores ${ACTION_CHOICE_VP} VP.`,
        ],
        topic: 'round',
      };
  }
}

export function describePiece(table: Table, target: BoardTarget): Description {
  const printed = printedDescription(table, target);
  return { ...printed, lines: [...printed.lines, ...houseRuleLines(table, target)] };
}

/** "Build Industry in Chicago, after selling 2 goods cubes." */
export const offerTitle = (table: Table, move: Move): string =>
  `${saleWords(moveWords(table, move), saleNeeded(table, move) ?? 0)}.`;

export function scoreChangeWords(side: 'you' | 'andrew', vp: number): string {
  const change = signed(vp);
  return side === 'you' ? t`Your score ${change}` : t`Andrew's score ${change}`;
}
