/** What each Department does, made from its entry in the effects table. */
import {
  DONATION_STEP,
  effectOf,
  REGIONAL_MONEY,
  TRADE_LIMIT,
  type Amount,
  type DepartmentId,
  type Effect,
  type Final,
  type Offer,
  type Ongoing,
} from '../engine';
import { amountWords } from './amounts';
import { either } from './format';
import { counted } from './grammar';
import { ACTION_NAMES } from './names';

/** The offers of a Department that do, or do not, need a Mission. */
export const offersWith = (offers: readonly Offer[], mission: boolean): Offer[] =>
  offers.filter((offer) => offer.mission === mission);

const rewards = (offers: readonly Offer[]): string => either(offers.map(({ reward }) => amountWords(reward)));

function missionWords(offers: readonly Offer[], { per, jump, reward }: Offer): string {
  if (per === 'standingPair')
    return `Go on a Mission and take ${rewards(offers)} for every 2 employees left standing, rounded up.`;
  if (per && jump)
    return `Go on a Mission. For each of your ${ACTION_NAMES[per]} Departments, one employee may jump to any room.`;
  if (per)
    return `Go on a Mission and take ${rewards(offers)} for each of your ${ACTION_NAMES[per]} Departments.`;
  if (reward.employees === 1) return 'Go on a Mission and hire a new employee.';
  return `Go on a Mission and take ${rewards(offers)}.`;
}

function offerWords(offers: readonly Offer[]): string {
  const [away, home] = [offersWith(offers, true), offersWith(offers, false)];
  if (!away[0]) return `Take ${rewards(home)}.`;
  if (home.length === 0) return missionWords(away, away[0]);
  return offers[0]?.mission
    ? `${missionWords(away, away[0])} Or stay and take ${rewards(home)}.`
    : `Take ${rewards(home)}. Or go on a Mission and take ${rewards(away)}.`;
}

function tradeWords(cost: Amount, reward: Amount): string {
  return cost.goods
    ? `Pay up to ${TRADE_LIMIT * cost.goods} goods and take ${amountWords(reward)} for each.`
    : `Buy up to ${TRADE_LIMIT * (reward.goods ?? 0)} goods at ${amountWords(cost)} each.`;
}

/** The prices of the first three donations. */
export const firstPrices = (step: number): number[] => [step, 2 * step, 3 * step];

const priceWords = (step: number): string =>
  firstPrices(step)
    .map((price) => `$${price}`)
    .join(', ');

function ongoingWords(effect: Ongoing): string {
  switch (effect.bends) {
    case 'arrival':
      return `Employees who come back or are hired may arrive here instead of the Lobby. It costs ${effect.extraGoods} more goods to build and needs no staff.`;
    case 'newRooms':
      return 'While staffed: whenever you build a Department, any one employee in the Company may jump to it.';
    case 'donationPrice':
      return `While staffed: your donations cost ${priceWords(effect.step)} and so on, instead of ${priceWords(DONATION_STEP)}.`;
    case 'trackCost':
      return `While staffed: each transport step costs ${effect.discount} study less, down to ${effect.least}.`;
    case 'movement':
      return 'If staffed as the Departments step begins, employees may move diagonally for that whole step.';
    case 'activation':
      return `If staffed as activation begins, each activation may cost $${effect.premium.money} more and gain ${effect.premium.vp} VP, or cost $${effect.flat.money} flat and lose ${effect.flat.vp} VP.`;
    case 'sites':
      return `While staffed: build on any free site. A matching site or a small town gains ${effect.vp} VP.`;
    case 'trackSpaces':
      return 'While staffed: take transport income from a lower space if you like, and share a last space with Andrew.';
  }
}

function finalWords(effect: Final): string {
  switch (effect.counts) {
    case 'emptyRooms':
      return `If staffed at the end: ${effect.each} VP for each empty room.`;
    case 'mostProjects':
      return `If staffed at the end: ${effect.each} VP for each project in the region where you have most.`;
    case 'fewestProjects':
      return `If staffed at the end: ${effect.each} VP for each project in the region where you have fewest.`;
    case 'network':
      return `If staffed at the end: your network has ${counted(effect.points, 'more connection point')}. A sixth point adds ${effect.beyondTable} VP.`;
  }
}

export function effectWords(effect: Effect): string {
  switch (effect.kind) {
    case 'automatic': {
      const { reward, permanent } = effect;
      return permanent
        ? `Gives ${amountWords(reward)} for each standing employee, and ${permanent * (reward.moves ?? 0)} more from its permanent employee.`
        : `Gives ${amountWords(reward)} for each standing employee.`;
    }
    case 'offers':
      return offerWords(effect.offers);
    case 'trade':
      return tradeWords(effect.cost, effect.reward);
    case 'regional':
      return `Name a region. Each of your projects there pays ${amountWords(REGIONAL_MONEY)} or ${amountWords(effect.reward)}.`;
    case 'planning':
      return `Build a Department in an empty room for ${effect.goods} goods, or ${effect.occupied} if an employee lies there.`;
    case 'builder':
      return effect.mission
        ? 'Build a project. The builder goes on a Mission in that region.'
        : `Pay $${effect.fee} more to build a project without leaving on a Mission.`;
    case 'charity':
      return 'Go on a Mission and pay for your next donation, placing it on one that Andrew or a neutral disk holds.';
    case 'ongoing':
      return ongoingWords(effect);
    case 'final':
      return finalWords(effect);
  }
}

export const departmentWords = (department: DepartmentId): string => effectWords(effectOf(department));
