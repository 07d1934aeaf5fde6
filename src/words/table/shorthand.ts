/** What is printed on tiles and donations, where there is room only for icons. */
import {
  AMOUNT_KINDS,
  effectOf,
  LEVELS,
  REGIONAL_MONEY,
  TRADE_LIMIT,
  type Amount,
  type DepartmentId,
  type DonationRule,
  type Effect,
  type Final,
  type Offer,
  type Ongoing,
} from '../../engine';
import { firstPrices, offersWith, REGION_NAMES } from '..';

const glyphs = (amount: Amount): string[] =>
  AMOUNT_KINDS.filter((kind) => amount[kind]).map((kind) =>
    kind === 'money' ? `$${amount.money}` : `${amount[kind]}{${kind}}`,
  );

const amountGlyphs = (amount: Amount): string => glyphs(amount).join(' + ');

const choices = (amounts: readonly Amount[]): string => amounts.map(amountGlyphs).join(' or ');

function offerLine(offers: readonly Offer[]): string[] {
  const [first] = offers;
  if (!first) return [];
  const flag = first.mission ? '{mission} ' : '';
  const gain = first.jump ? '{jump}' : choices(offers.map(({ reward }) => reward));
  if (!first.per) return [`${flag}${gain}`];
  return [`${flag}${gain} per ${first.per === 'standingPair' ? '2{employees}' : `{${first.per}}`}`];
}

function ongoingShorthand(effect: Ongoing): string[] {
  switch (effect.bends) {
    case 'arrival':
      return ['{employees} arrive here'];
    case 'newRooms':
      return ['{employees}{jump} to new {department}'];
    case 'donationPrice':
      return [`{donation} $${firstPrices(effect.step).join(', $')}…`];
    case 'trackCost':
      return [`{railroad} costs −${effect.discount}{study}`];
    case 'movement':
      return ['{moves} diagonally'];
    case 'activation':
      return ['trade $ and {vp}'];
    case 'sites':
      return [`any site, +${effect.vp}{vp}`];
    case 'trackSpaces':
      return ['{railroad} any space'];
  }
}

function finalShorthand(effect: Final): string[] {
  switch (effect.counts) {
    case 'emptyRooms':
      return [`${effect.each}{vp} for each`, 'empty room'];
    case 'mostProjects':
      return [`${effect.each}{vp} per project,`, 'best region'];
    case 'fewestProjects':
      return [`${effect.each}{vp} per project,`, 'worst region'];
    case 'network':
      return [`network +${effect.points}{link}`];
  }
}

/** One or two short lines. */
export function effectShorthand(effect: Effect): string[] {
  switch (effect.kind) {
    case 'automatic':
      return [`${amountGlyphs(effect.reward)} per {employees}`];
    case 'offers':
      return [false, true].flatMap((mission) => offerLine(offersWith(effect.offers, mission)));
    case 'trade':
      return [
        `${amountGlyphs(effect.cost)}{arrow}${amountGlyphs(effect.reward)}`,
        `up to ${TRADE_LIMIT} times`,
      ];
    case 'regional':
      return [choices([REGIONAL_MONEY, effect.reward]), 'per project'];
    case 'planning':
      return [`${effect.goods}{goods}{arrow}new {department}`];
    case 'builder':
      return [effect.mission ? '{mission} build' : `build for +$${effect.fee}`];
    case 'charity':
      return ['{mission} copy a {donation}'];
    case 'ongoing':
      return ongoingShorthand(effect);
    case 'final':
      return finalShorthand(effect);
  }
}

export const departmentShorthand = (department: DepartmentId): string[] =>
  effectShorthand(effectOf(department));

const COUNTED = {
  regions: 'region',
  donations: '{donation}',
  standing: '{employees}',
  missions: '{mission}',
};
const SIZE_GLYPHS = { small: '{town}', medium: 'medium', major: 'major' };

const iconsOf = (names: readonly string[] = []): string =>
  [...new Set(names)].map((name) => `{${name}}`).join('');

function fullShorthand(rule: DonationRule): string {
  const each = `${rule.vp}{vp}`;
  switch (rule.per) {
    case 'once':
      return each;
    case 'departments':
      return `${each} per ${iconsOf(rule.types ?? ['department'])}${rule.rows ? ` floor ${rule.rows.join('/')}` : ''}`;
    case 'projects': {
      const what = [iconsOf(rule.types), rule.sizes?.map((size) => SIZE_GLYPHS[size]).join('/')].filter(
        Boolean,
      );
      const where = rule.regions?.map((region) => REGION_NAMES[region]).join('/');
      if (what.length === 0) return where ? `${each} in ${where}` : `${each} per project`;
      return `${each} per ${[...what, ...(where ? [where] : [])].join(' ')}`;
    }
    case 'tracks':
      return `${each} per ${iconsOf(rule.levels ?? LEVELS)}`;
    case 'payments':
      return `${rule.money ? `$${rule.money}` : ''}${rule.goods ? '{goods}' : ''}{arrow}${each}`;
    default:
      return `${each} per ${COUNTED[rule.per]}`;
  }
}

/** The letters that a donation's space has room for, an icon being two. */
const DONATION_ROOM = 17;

/** A tile with more conditions than fit leaves them to its tip. */
export function donationShorthand(rule: DonationRule): string {
  const full = fullShorthand(rule);
  if (full.replace(/\{\w+\}/g, '..').length <= DONATION_ROOM) return full;
  return `${rule.vp}{vp} per ${rule.per === 'departments' ? '{department}' : 'project'}…`;
}

/** Andrew's gain from a row: its mean, marked as such unless every card gives the same. */
export const gainShorthand = ({
  range: [least, most],
  mean,
}: {
  range: [number, number];
  mean: number;
}): string => (least === most ? `+${least}` : `avg ${Math.round(mean)}`);
