/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** Every feature's name, and its place in the vector. Weights are stored by name, so the order is free to change. */
import {
  ACTIONS,
  DONATIONS,
  PROJECTS,
  REGIONS,
  ROUNDS,
  SIDES,
  type Counted,
  type DepartmentId,
  type DonationId,
} from '../../engine';

export const counting = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, n) => first + n);

export const DEPARTMENTS: readonly DepartmentId[] = [
  'hr',
  'research',
  'finance',
  'planning',
  'construction',
  ...counting(1, 32),
];
export const TAB_PAYS = ['money', 'goods', 'vp', 'employees'] as const;
export const TRACK_PAYS = [...TAB_PAYS, 'study'] as const;
export const TRACK_STEPS = 4;
export const TAB_STEPS = 6;
/** A network's connection points, and the distances in projects at which it counts as out of sight. */
export const LINK_POINTS = counting(2, 5);
export const LINK_RANGES = [2.5, 6, 13];

/** A New Donation tile is known by what it counts, and not by the space that it lies on. */
export const GIFTS: readonly (DonationId | Counted['per'])[] = [
  ...DONATIONS,
  'projects',
  'departments',
  'tracks',
  'regions',
  'standing',
  'missions',
  'donations',
  'once',
];

/** The members of each group of `AT`, in the order that they were given their places. */
const groups: string[][] = [];

/** A feature for each combination of keys, the last list running fastest. Returns the place of the first. */
function each(...lists: (readonly (string | number)[])[]): number {
  const first = groups.flat().length;
  groups.push(
    lists.reduce<string[]>(
      (names, keys) => names.flatMap((name) => keys.map((key) => `${name}.${key}`)),
      [''],
    ),
  );
  return first;
}

function named<const K extends string>(...keys: K[]): Record<K, number> {
  const first = each(keys);
  return Object.fromEntries(keys.map((key, index) => [key, first + index])) as Record<K, number>;
}

/** `AT.money.upTo8` is one feature. `AT.missions + r` is the one for `REGIONS[r]`. */
export const AT = {
  // What no turn can change.
  round: each(counting(0, ROUNDS - 1)),
  nextAction: each(ACTIONS),
  laterActions: each(ACTIONS),
  advancedCards: named('left', 'next'),
  incomesLeft: each(REGIONS),
  incomeSoon: each(REGIONS),
  incomeNext: each(REGIONS),
  donationEvents: named('left', 'soon', 'next'),
  actionDonates: each(ACTIONS),
  rowProgress: each(ACTIONS),
  andrewTrack: each(REGIONS),
  andrewAtEnd: each(REGIONS),
  andrew: named('disks', 'skipsTwins'),
  actionPays: each(ACTIONS, REGIONS),

  // What a turn changes, from `FIRST_POSITION_FEATURE` on.
  money: named('upTo3', 'upTo8', 'upTo16', 'upTo30', 'all', 'withGoods'),
  goods: named('upTo1', 'upTo2', 'upTo4', 'upTo7', 'all'),
  canDonate: named(
    'next',
    'nextInCash',
    'soon',
    'partlySoon',
    'times',
    'price',
    'priceOfRest',
    'withIncome',
    'timesWithIncome',
    'change',
  ),
  donationsMade: each(counting(1, 6)),
  owned: each(DEPARTMENTS),
  standing: each(DEPARTMENTS),
  ready: each(DEPARTMENTS),
  vacantFar: each(DEPARTMENTS),
  reserved: each(DEPARTMENTS),
  supplyOfType: each(ACTIONS),
  supplyHasType: each(ACTIONS),
  supplyHas: each(DEPARTMENTS),
  staffedOfType: each(ACTIONS),
  readyOfType: each(ACTIONS),
  spareOfType: each(ACTIONS),
  vacantOfType: each(ACTIONS),
  vacancyNear: each(ACTIONS),
  stationPrice: each(ACTIONS),
  moneyYield: each(ACTIONS),
  vpYield: each(ACTIONS),
  lobbyDistance: named('vacancies', 'travellers'),
  idle: named(
    'inLobby',
    'twoInLobby',
    'anyCellClaimed',
    'cellsClaimed',
    'inEmptyCells',
    'claimedOnTop',
    'claimedDistance',
    'stuck',
    'lying',
  ),
  workforce: named(
    'recruits',
    'standing',
    'placeable',
    'emptyCells',
    'inReach',
    'surplus',
    'spareStations',
    'lyingAtStations',
  ),
  capacity: named(
    'moves',
    'study',
    'studyUpTo6',
    'builders',
    'anyBuilder',
    'anyPlanner',
    'money',
    'goods',
    'goodsUpTo2',
    'placements',
    'builds',
    'buildersWithDisks',
    'plans',
    'movesUpTo9',
    'sales',
    'supplies',
    'tilesToBuild',
    'actionChoiceTile',
  ),
  nextYield: each(ACTIONS),
  choiceYield: each(ACTIONS),
  bestYield: named('choice'),
  laterYield: each(ACTIONS),
  missions: each(REGIONS),
  missionAny: each(REGIONS),
  missionSoon: each(REGIONS),
  missionNext: each(REGIONS),
  away: named('count', 'stranded', 'incomesDue', 'dueSoon', 'dueNext', 'backNext'),
  actionReturns: each(ACTIONS),
  actionPayout: each(ACTIONS),
  eventWorth: named('next', 'best'),
  payout: each(TRACK_PAYS),
  payoutSoon: each(TRACK_PAYS),
  projectIncome: each(TAB_PAYS),
  projectIncomeDue: each(TAB_PAYS),
  projectIncomeLeft: each(TAB_PAYS),
  projectIncomeNext: each(TAB_PAYS),
  track: each(REGIONS, counting(1, TRACK_STEPS)),
  trackIncomes: each(TRACK_PAYS),
  trackEndNear: each(REGIONS),
  trackEndHeld: each(REGIONS),
  sideB: each(PROJECTS),
  tabSpace: each(PROJECTS, SIDES, counting(1, TAB_STEPS)),
  waiting: each(PROJECTS),
  disks: named('upTo1', 'upTo3', 'upTo6', 'cheap', 'goodsReady', 'spare'),
  built: each(PROJECTS),
  nextSpaceCost: each(PROJECTS),
  disksToCome: each(PROJECTS),
  tabVpToCome: each(PROJECTS),
  tabEndNear: each(PROJECTS),
  sitesLeft: each(PROJECTS),
  payingTowns: each(REGIONS),
  townPayout: each(TRACK_PAYS),
  tabWorth: named('inOneRound', 'atBest', 'donationLimit', 'limitNear', 'incomeToCome'),
  regionProjects: each(REGIONS),
  projects: named('inTowns'),
  siteWorth: each(PROJECTS),
  vpAtHand: named('inOneBuild', 'allDisks', 'buildingNext', 'studyingNext'),
  linkNear: each(LINK_POINTS, LINK_RANGES),
  linkWorth: named('bold', 'wary', 'inTime', 'asLevels', 'byBuilding', 'byStudy', 'onRails', 'withDisks'),
  linkThrough: each(REGIONS),
  linkLacksStudy: each(REGIONS),
  yourRoom: each(GIFTS),
  freeWorth: each(GIFTS),
  freeRoom: each(GIFTS),
  andrewRoom: each(GIFTS),
  room: named('yours', 'andrews', 'capped'),
  freeDonations: named(
    'best',
    'second',
    'third',
    'all',
    'bestNext',
    'affordable',
    'copyable',
    'openToAndrew',
    'worthToAndrew',
  ),
  welfare: named('yourMoney', 'yourGoods', 'andrewsMoney', 'andrewsGoods'),
  finalBonus: named('staffed', 'unstaffed', 'reserved', 'inSupply'),
  andrewTakes: each(ACTIONS),
  andrewWillTake: each(ACTIONS),
  andrewTakesNext: each(ACTIONS),
  andrewAhead: named('nextCall', 'nextDonation', 'laterCalls'),

  // What twists add.
  twistCards: each(counting(0, 4)),
  twistTile: named('toCome', 'inSupply'),
  twistSurcharge: named('each', 'toCome', 'paid'),
  twistLaid: named('closedCities', 'closedDonations', 'andrewOpening'),
  twistNetwork: named('toCome', 'asLevels', 'onRails', 'atBest'),
};

/** By place: "money.upTo8", "missions.west". */
export const FEATURE_NAMES = Object.keys(AT).flatMap((group, index) =>
  groups[index]!.map((member) => group + member),
);
export const FEATURES = FEATURE_NAMES.length;
export const FIRST_POSITION_FEATURE = AT.money.upTo3;

export type Vector = Float64Array;

export const add = (list: Vector, index: number, amount: number): void => {
  list[index]! += amount;
};
export const clamp = (value: number): number => (value < 0 ? 0 : value > 1 ? 1 : value);
