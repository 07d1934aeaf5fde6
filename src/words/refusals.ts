/** Why the rules refuse a move or a deal. */
import { plural, t } from '@lingui/core/macro';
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
import { ACTION_NAMES, departmentName, PROJECT_NAMES, STEP_NAMES } from './names';
import { IN_REGION } from './places';

/** The fields that any kind of move might have. */
type Fields<M = Move> = {
  [K in M extends unknown ? keyof M : never]?: M extends unknown ? (K extends keyof M ? M[K] : never) : never;
};

/** A file may name any city and any site. */
function siteIn(table: Table, { city: id = '', site = 0 }: Fields) {
  const city = editionOf(table).cityById.get(id);
  return { city: city?.name ?? id, site, isOnly: city?.sites.length === 1 };
}

/** A file may name any number. */
const tileName = (table: Table, tile: number | null | undefined): string => {
  const number = String(tile);
  return tile && editionOf(table).departmentById.has(tile) ? departmentName(tile) : t`Department ${number}`;
};

function shortOf(kind: 'goods' | 'study' | 'moves', table: Table, move: Move, held: number): string {
  const cost = amountWords({ [kind]: costOf(table, move)[kind] });
  return t({
    message: `That takes ${cost}, and you have ${held}.`,
    comment: '"That takes 3 goods, and you have 2."',
  });
}

const WORDS: Record<Reason, (table: Table, move: Move & Fields) => string> = {
  unknownMove: () => t`There is no such kind of move.`,
  gameOver: () => t`The game is over.`,
  wrongStep(table) {
    const step = STEP_NAMES[table.step];
    return t`That cannot be done in the ${step} step.`;
  },
  startTooDear() {
    const budget = START_BUDGET;
    return t`That start costs more than your $${budget}.`;
  },
  sideFixed: () => t`A house rule of this game says which side that tab is played on.`,
  noSuchSite(table, move) {
    const { city, site } = siteIn(table, move);
    return t`${city}'s site ${site} does not exist.`;
  },
  siteTaken(table, move) {
    const { city, site, isOnly } = siteIn(table, move);
    return isOnly ? t`${city}'s site is taken.` : t`${city}'s site ${site} is taken.`;
  },
  wrongSite(_, move) {
    if (!move.project) return t`Your first Housing needs a Housing site in a medium or major city.`;
    const project = PROJECT_NAMES[move.project];
    return t`That site does not take ${project}.`;
  },
  notInSupply(table, move) {
    const department = tileName(table, move.department);
    return t`${department} is not in the supply.`;
  },
  noTile: () => t`You do not hold the Action Choice tile.`,
  sameAction: () => t`That is already the round's action.`,
  noIncomeNow: () => t`There is no income to take now.`,
  notOnMission({ you, turn: { income } }) {
    if (!income) return t`Nobody is on that Mission.`;
    const [count, inRegion] = [you.missions[income], IN_REGION[income]];
    return t`You have ${plural(count, { one: '# employee', other: '# employees' })} on a Mission ${inRegion}, and must bring back at least 1.`;
  },
  badCash: () => t`You have not built that many projects that can pay money instead.`,
  wrongSpace: () =>
    t`Income comes from the space that your disk is on. Only staffed Archives allow a lower one.`,
  noDonationNow: () => t`There is no donation to make now.`,
  donationTaken: () => t`That donation already holds a disk.`,
  cannotCopy: () =>
    t`Charitable Giving needs a donation that Andrew or a neutral disk holds, and you do not.`,
  noDisks: () => t`You have no disks left.`,
  tooLittleMoney(table, move) {
    const [price, money] = [costOf(table, move).money ?? 0, table.you.money];
    return t`That costs $${price}, and you have $${money}.`;
  },
  tooFewGoods: (table, move) => shortOf('goods', table, move, table.you.goods),
  tooLittleStudy: (table, move) => shortOf('study', table, move, table.turn.study),
  tooFewMoves: (table, move) => shortOf('moves', table, move, table.turn.moves),
  tooFewVp: () => t`The flat rate costs 1 VP, and you have none on the track.`,
  nobodyStanding: () => t`Nobody stands on that station.`,
  nobodyLying: () => t`Nobody lies in that room.`,
  sameCell: () => t`The employee is already in that room.`,
  noJump: () => t`No jump is on offer.`,
  wrongJump: () => t`That is not the jump on offer.`,
  wrongAction({ turn }) {
    if (!turn.action) return t`Only the action's Departments work this round.`;
    const action = ACTION_NAMES[turn.action];
    return t`Only ${action} Departments work this round.`;
  },
  wrongDepartment: () => t`That Department does not do that.`,
  departmentFinished: () => t`You have moved on from that Department, and cannot go back to it.`,
  employeeUsed: () => t`That employee has already worked this round.`,
  badChoice: () => t`That is not one of the choices on offer.`,
  badCount: () => t`That number is not one of those allowed.`,
  cellNotEmpty: () => t`That room is not empty.`,
  reservedFirst(table) {
    const department = tileName(table, table.you.reserved);
    return t`You must build ${department}, your reserved Department, first.`;
  },
  secondCopy(table, move) {
    const department = tileName(table, move.department);
    return t`You already have ${department}.`;
  },
  noDiskWaiting(_, move) {
    if (!move.project) return t`No project disk is waiting. Study its tab to reveal another.`;
    const project = PROJECT_NAMES[move.project];
    return t`No ${project} disk is waiting. Study its tab to reveal another.`;
  },
  tabAtEnd: () => t`That tab is fully out.`,
  trackAtEnd: () => t`Your disk is on the last space of that track.`,
  andrewHoldsLast: () => t`Andrew holds the last space of that track.`,
  noFreeStation: () => t`That is not a free station.`,
  noPayroll: () => t`Those terms need Payroll Management staffed as the step begins.`,
};

export const refusalWords = (table: Table, move: Move, reason: Reason): string => WORDS[reason](table, move);

export const DEAL_FAULTS: Record<DealFault, string> = {
  timeline: t`The Timeline needs one side each of four different tiles.`,
  departments: t`The supply needs 16 Departments that its pool could give.`,
  neutralCards: t`The neutral cards must be distinct, and exactly those drawn to place 18 disks.`,
  deck: t`Andrew's deck needs 20 distinct cards.`,
  mix: t`Andrew's deck does not have the difficulty's mix of normal and advanced cards.`,
};
