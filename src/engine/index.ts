/** The rules of solo Carnegie: pure functions over plain data, with no DOM, clock or ambient randomness. */
export * from './ids';
export * from './edition';
export type { BoxFigures } from './edition/box';
export type { Counted, DonationRule, DonationTile } from './edition/donations';
export type * from './edition/figures';
export {
  SCORING_TWISTS,
  TWIST_LIMITS,
  TWISTS,
  twistedOpening,
  type Twist,
  type Twists,
} from './edition/twists';
export * from './fields';
export type * from './state';
export { setupOf } from './state';
export type * from './events';
export * from './moves';
export * from './rulebook';
export * from './reduce';
export * from './canonical';
export * from './copy';
export * from './deal';
export * from './random';
export * from './view';
export { andrewActs } from './andrew/turn';
export { donorOf, holderOf, leftmostFreeSite, projectsIn } from './board';
export { addAmount, AMOUNT_KINDS, isNothing, type AmountKind } from './purse';
export { projectCost } from './company/building';
export * from './company/effects';
export {
  departmentCount,
  departmentIn,
  isStaffed,
  roomAt,
  roomOf,
  standingCount,
  standingIn,
  standsOn,
} from './company/employees';
export { donationCost, donationPrice } from './company/giving';
export { moveCost } from './company/movement';
export { cannotBuildTile, departmentCost, distinctTiles } from './company/planning';
export { tabCost, trackCost } from './company/study';
export * from './company/tabs';
export { workFields } from './company/work';
export { cannotAct, effectIn, employ, readyWorkers } from './company/workers';
export { activationCost } from './round/activation';
export { chooserOf } from './round/flow';
export { cashSpaces, tabIncome } from './round/income';
export { START_BUDGET, START_PRICES, START_ROWS, startCost, type Start } from './round/opening';
export { layDeal, sidesFor, startGame } from './round/setup';
export { addDisk, layTwists } from './round/twists';
export * from './round/timeline';
export * from './scoring/connections';
export * from './scoring/donations';
export type * from './scoring/items';
export * from './scoring/lines';
export * from './scoring/score';
export type * from './scoring/sheet';
export * from './scoring/tableSheet';
export * from './scoring/typed';
export type { Payments, Welfare } from './scoring/welfare';
export * from './queries';
