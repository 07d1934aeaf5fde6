import { t } from '@lingui/core/macro';
import {
  costOf,
  editionOf,
  START_BUDGET,
  type DealFault,
  type Move,
  type Reason,
  type Table,
} from '../engine';
import { amountWords } from './amounts';
import { counted } from './grammar';
import { ACTION_NAMES, departmentName, PROJECT_NAMES, REGION_NAMES, STEP_NAMES } from './names';

/** The fields that any kind of move might have. */
type Fields<M = Move> = {
  [K in M extends unknown ? keyof M : never]?: M extends unknown ? (K extends keyof M ? M[K] : never) : never;
};

function siteName(table: Table, { city = '', site }: Fields): string {
  const place = editionOf(table).cityById.get(city);
  return place?.sites.length === 1 && site === 0
    ? `${place.name}'s site`
    : `${place?.name ?? city}'s site ${site}`;
}

const tileName = (table: Table, department: number | null | undefined): string =>
  department && editionOf(table).departmentById.has(department)
    ? departmentName(department)
    : `Department ${department}`;

const WORDS: Record<Reason, (table: Table, move: Move & Fields) => string> = {
  unknownMove: () => 'There is no such kind of move.',
  gameOver: () => 'The game is over.',
  wrongStep: ({ step }) => `That cannot be done in the ${STEP_NAMES[step]} step.`,
  startTooDear: () => `That start costs more than your $${START_BUDGET}.`,
  sideFixed: () => t`A house rule of this game says which side that tab is played on.`,
  noSuchSite: (table, move) => `${siteName(table, move)} does not exist.`,
  siteTaken: (table, move) => `${siteName(table, move)} is taken.`,
  wrongSite: (_, { project }) =>
    project
      ? `That site does not take ${PROJECT_NAMES[project]}.`
      : 'Your first Housing needs a Housing site in a medium or major city.',
  notInSupply: (table, { department }) => `${tileName(table, department)} is not in the supply.`,
  noTile: () => 'You do not hold the Action Choice tile.',
  sameAction: () => "That is already the round's action.",
  noIncomeNow: () => 'There is no income to take now.',
  notOnMission: ({ you, turn: { income } }) =>
    income
      ? `You have ${counted(you.missions[income], 'employee')} on a Mission in the ${REGION_NAMES[income]}, and must bring back at least 1.`
      : 'Nobody is on that Mission.',
  badCash: () => 'You have not built that many projects that can pay money instead.',
  wrongSpace: () =>
    'Income comes from the space that your disk is on. Only staffed Archives allow a lower one.',
  noDonationNow: () => 'There is no donation to make now.',
  donationTaken: () => 'That donation already holds a disk.',
  cannotCopy: () => 'Charitable Giving needs a donation that Andrew or a neutral disk holds, and you do not.',
  noDisks: () => 'You have no disks left.',
  tooLittleMoney: (table, move) =>
    `That costs $${costOf(table, move).money}, and you have $${table.you.money}.`,
  tooFewGoods: (table, move) =>
    `That takes ${amountWords({ goods: costOf(table, move).goods })}, and you have ${table.you.goods}.`,
  tooLittleStudy: (table, move) =>
    `That takes ${costOf(table, move).study} study, and you have ${table.turn.study}.`,
  tooFewMoves: (table, move) =>
    `That takes ${counted(costOf(table, move).moves ?? 0, 'move')}, and you have ${table.turn.moves}.`,
  tooFewVp: () => 'The flat rate costs 1 VP, and you have none on the track.',
  nobodyStanding: () => 'Nobody stands on that station.',
  nobodyLying: () => 'Nobody lies in that room.',
  sameCell: () => 'The employee is already in that room.',
  noJump: () => 'No jump is on offer.',
  wrongJump: () => 'That is not the jump on offer.',
  wrongAction: ({ turn: { action } }) =>
    `Only ${action ? ACTION_NAMES[action] : "the action's"} Departments work this round.`,
  wrongDepartment: () => 'That Department does not do that.',
  departmentFinished: () => 'You have moved on from that Department, and cannot go back to it.',
  employeeUsed: () => 'That employee has already worked this round.',
  badChoice: () => 'That is not one of the choices on offer.',
  badCount: () => 'That number is not one of those allowed.',
  cellNotEmpty: () => 'That room is not empty.',
  reservedFirst: (table) =>
    `You must build ${tileName(table, table.you.reserved)}, your reserved Department, first.`,
  secondCopy: (table, { department }) => `You already have ${tileName(table, department)}.`,
  noDiskWaiting: (_, { project }) =>
    `No ${project ? PROJECT_NAMES[project] : 'project'} disk is waiting. Study its tab to reveal another.`,
  tabAtEnd: () => 'That tab is fully out.',
  trackAtEnd: () => 'Your disk is on the last space of that track.',
  andrewHoldsLast: () => 'Andrew holds the last space of that track.',
  noFreeStation: () => 'That is not a free station.',
  noPayroll: () => 'Those terms need Payroll Management staffed as the step begins.',
};

export const refusalWords = (table: Table, move: Move, reason: Reason): string => WORDS[reason](table, move);

export const DEAL_FAULTS: Record<DealFault, string> = {
  timeline: 'The Timeline needs one side each of four different tiles.',
  departments: 'The supply needs 16 Departments that its pool could give.',
  neutralCards: 'The neutral cards must be distinct, and exactly those drawn to place 18 disks.',
  deck: "Andrew's deck needs 20 distinct cards.",
  mix: "Andrew's deck does not have the difficulty's mix of normal and advanced cards.",
};
