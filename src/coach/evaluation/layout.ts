/* eslint-disable @typescript-eslint/no-non-null-assertion -- Hot loops over lists of known length. */
/** Where each feature lies in the vector. Weights are stored by these names, so the order is free to change. */
import { DONATIONS, ROUNDS } from '../../engine';

/** The five starting Departments and the 32 tiles. */
export const KINDS = 37;

/** Features that a turn cannot change. */
const OUTLOOK = {
  round: ROUNDS,
  nextAction: 4,
  laterActions: 4,
  advancedLeft: 2,
  incomesLeft: 4,
  incomeSoon: 4,
  incomeNext: 4,
  donationsLeft: 3,
  actionDonates: 4,
  rowProgress: 4,
  andrewTrack: 8,
  andrewDisks: 1,
  andrewThreat: 4,
};

const POSITION = {
  money: 6,
  goods: 5,
  canDonate: 7,
  donationsMade: 6,
  owned: KINDS,
  standing: KINDS,
  reserved: KINDS,
  supplyOfType: 8,
  supplyHas: KINDS,
  staffedOfType: 4,
  readyOfType: 4,
  spareOfType: 4,
  vacantOfType: 4,
  vacancyNear: 4,
  lobbyDistance: 2,
  idle: 9,
  workforce: 4,
  capacity: 14,
  nextYield: 4,
  choiceYield: 5,
  laterYield: 4,
  missions: 4,
  missionAny: 4,
  missionSoon: 4,
  missionNext: 4,
  missionTotals: 6,
  actionReturns: 4,
  payout: 5,
  payoutSoon: 5,
  projectIncome: 4,
  projectIncomeDue: 4,
  projectIncomeLeft: 4,
  projectIncomeNext: 4,
  track: 16,
  trackIncomes: 5,
  trackRace: 8,
  tabSide: 4,
  tabSpace: 48,
  waiting: 4,
  waitingTotal: 6,
  built: 4,
  studyWorth: 3,
  regionProjects: 5,
  siteWorth: 4,
  buildWorth: 4,
  linkNear: 12,
  linkWorth: 8,
  yourRoom: DONATIONS.length,
  andrewRoom: DONATIONS.length,
  roomTotals: 3,
  freeDonations: 6,
  welfare: 4,
  finalBonus: 1,
};

export const SIZES = { ...OUTLOOK, ...POSITION };
export type FeatureName = keyof typeof SIZES;

let next = 0;
export const AT = Object.fromEntries(
  Object.entries(SIZES).map(([name, size]) => [name, (next += size) - size]),
) as Record<FeatureName, number>;

export const FEATURES = next;
export const FIRST_POSITION_FEATURE = AT.money;

export type Vector = Float64Array;

export const add = (list: Vector, index: number, amount: number): void => {
  list[index]! += amount;
};
export const clamp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
