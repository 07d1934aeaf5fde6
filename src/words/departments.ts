/** What each Department does, made from its entry in the effects table. */
import { plural, t } from '@lingui/core/macro';
import {
  donationPrice,
  editionOf,
  effectOf,
  REGIONAL_MONEY,
  TRADE_LIMIT,
  type Amount,
  type DepartmentId,
  type Effect,
  type Final,
  type Offer,
  type Ongoing,
  type FigureSource,
} from '../engine';
import { amountWords, dollars } from './amounts';
import { either } from './format';
import { ACTION_NAMES } from './names';

/** The offers of a Department that do, or do not, need a Mission. */
export const offersWith = (offers: readonly Offer[], mission: boolean): Offer[] =>
  offers.filter((offer) => offer.mission === mission);

const rewardOf = (offers: readonly Offer[]): string =>
  either(offers.map(({ reward }) => amountWords(reward)));

function missionWords(offers: readonly Offer[], { per, jump, reward: { employees } }: Offer): string {
  const reward = rewardOf(offers);
  if (per === 'standingPair')
    return t`Go on a Mission and take ${reward} for every 2 employees left standing, rounded up.`;
  if (!per)
    return employees === 1
      ? t`Go on a Mission and hire a new employee.`
      : t`Go on a Mission and take ${reward}.`;
  const action = ACTION_NAMES[per];
  return jump
    ? t`Go on a Mission. For each of your ${action} Departments, one employee may jump to any room.`
    : t`Go on a Mission and take ${reward} for each of your ${action} Departments.`;
}

function offerWords(offers: readonly Offer[]): string {
  const [away, home] = [offersWith(offers, true), offersWith(offers, false)];
  const [missionReward, reward] = [rewardOf(away), rewardOf(home)];
  if (!away[0]) return t`Take ${reward}.`;
  if (home.length === 0) return missionWords(away, away[0]);
  return offers[0]?.mission
    ? [missionWords(away, away[0]), t`Or stay and take ${reward}.`].join(' ')
    : t`Take ${reward}. Or go on a Mission and take ${missionReward}.`;
}

function tradeWords(paid: Amount, gained: Amount): string {
  const [price, reward] = [amountWords(paid), amountWords(gained)];
  const goods = TRADE_LIMIT * (paid.goods ?? gained.goods ?? 0);
  return paid.goods
    ? t`Pay up to ${plural(goods, { other: '# goods' })} and take ${reward} for each.`
    : t`Buy up to ${plural(goods, { other: '# goods' })} at ${price} each.`;
}

/** The prices of your first three donations, with Communications staffed or not. */
export const firstDonationPrices = (game: FigureSource, discounted = false): number[] =>
  [1, 2, 3].map((nth) => donationPrice(editionOf(game), nth, discounted));

/** "$5, $10, $15" */
const donationPricesWords = (game: FigureSource, discounted = false): string =>
  firstDonationPrices(game, discounted).map(dollars).join(', ');

function ongoingWords(effect: Ongoing, game: FigureSource): string {
  switch (effect.bends) {
    case 'arrival': {
      const goods = effect.extraGoods;
      return t`Employees who come back or are hired may arrive here instead of the Lobby. It costs ${plural(goods, { other: '# more goods' })} to build and needs no staff.`;
    }
    case 'newRooms':
      return t`While staffed: whenever you build a Department, any one employee in the Company may jump to it.`;
    case 'donationPrice': {
      const [lowerPrices, usualPrices] = [donationPricesWords(game, true), donationPricesWords(game)];
      return t`While staffed: your donations cost ${lowerPrices} and so on, instead of ${usualPrices}.`;
    }
    case 'trackCost': {
      const { discount, least } = effect;
      return t`While staffed: each transport step costs ${plural(discount, { other: '# study' })} less, down to ${least}.`;
    }
    case 'movement':
      return t`If staffed as the Departments step begins, employees may move diagonally for that whole step.`;
    case 'activation': {
      const { money: premium, vp: vpGained } = effect.premium;
      const { money: flatRate, vp: vpLost } = effect.flat;
      return t`If staffed as activation begins, each activation may cost $${premium} more and gain ${vpGained} VP, or cost $${flatRate} flat and lose ${vpLost} VP.`;
    }
    case 'sites': {
      const { vp } = effect;
      return t`While staffed: build on any free site. A matching site or a small town gains ${vp} VP.`;
    }
    case 'trackSpaces':
      return t`While staffed: take transport income from a lower space if you like, and share a last space with Andrew.`;
  }
}

function finalWords(effect: Final): string {
  if (effect.counts === 'network') {
    const { points, beyondTable: vp } = effect;
    return t`If staffed at the end: your network has ${plural(points, { one: '# more connection point', other: '# more connection points' })}. A sixth point adds ${vp} VP.`;
  }
  const vp = effect.each;
  switch (effect.counts) {
    case 'emptyRooms':
      return t`If staffed at the end: ${vp} VP for each empty room.`;
    case 'mostProjects':
      return t`If staffed at the end: ${vp} VP for each project in the region where you have most.`;
    case 'fewestProjects':
      return t`If staffed at the end: ${vp} VP for each project in the region where you have fewest.`;
  }
}

function effectWords(effect: Effect, game: FigureSource): string {
  switch (effect.kind) {
    case 'automatic': {
      const reward = amountWords(effect.reward);
      const extra = effect.permanent * (effect.reward.moves ?? 0);
      return effect.permanent
        ? t`Gives ${reward} for each standing employee, and ${extra} more from its permanent employee.`
        : t`Gives ${reward} for each standing employee.`;
    }
    case 'offers':
      return offerWords(effect.offers);
    case 'trade':
      return tradeWords(effect.cost, effect.reward);
    case 'regional': {
      const [money, reward] = [amountWords(REGIONAL_MONEY), amountWords(effect.reward)];
      return t`Name a region. Each of your projects there pays ${money} or ${reward}.`;
    }
    case 'planning': {
      const { goods, occupied: fewerGoods } = effect;
      return t`Build a Department in an empty room for ${plural(goods, { other: '# goods' })}, or ${fewerGoods} if an employee lies there.`;
    }
    case 'builder': {
      const { fee } = effect;
      return effect.mission
        ? t`Build a project. The builder goes on a Mission in that region.`
        : t`Pay $${fee} more to build a project without leaving on a Mission.`;
    }
    case 'charity':
      return t`Go on a Mission and pay for your next donation, placing it on one that Andrew or a neutral disk holds.`;
    case 'ongoing':
      return ongoingWords(effect, game);
    case 'final':
      return finalWords(effect);
  }
}

export const departmentWords = (department: DepartmentId, game: FigureSource): string =>
  effectWords(effectOf(department), game);
