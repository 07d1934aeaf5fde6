/** What is printed on tiles and donations, where there is room only for icons. `{goods}` stands for that icon. */
import { t } from '@lingui/core/macro';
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
  type FigureSource,
} from '../../engine';
import { dollars, either, firstDonationPrices, offersWith, REGION_NAMES } from '..';

const glyphs = (amount: Amount): string[] =>
  AMOUNT_KINDS.filter((kind) => amount[kind]).map((kind) =>
    kind === 'money' ? dollars(amount.money ?? 0) : `${amount[kind]}{${kind}}`,
  );

const amountGlyphs = (amount: Amount): string => glyphs(amount).join(' + ');

const choices = (amounts: readonly Amount[]): string => either(amounts.map(amountGlyphs));

// Icons go into a message as values, since its own braces belong to the translator.
const [employeeIcon, jumpIcon, departmentIcon] = ['{employees}', '{jump}', '{department}'];
const [donationIcon, missionIcon, trackIcon] = ['{donation}', '{mission}', '{railroad}'];
const [moveIcon, vpIcon] = ['{moves}', '{vp}'];

const per = (amount: string, thing: string): string =>
  t({ message: `${amount} per ${thing}`, context: 'on a tile, very short' });

function offerLine(offers: readonly Offer[]): string[] {
  const [first] = offers;
  if (!first) return [];
  const flag = first.mission ? `${missionIcon} ` : '';
  const gain = first.jump ? jumpIcon : choices(offers.map(({ reward }) => reward));
  if (!first.per) return [flag + gain];
  return [flag + per(gain, first.per === 'standingPair' ? `2${employeeIcon}` : `{${first.per}}`)];
}

function ongoingShorthand(effect: Ongoing, game: FigureSource): string {
  switch (effect.bends) {
    case 'arrival':
      return t({ message: `${employeeIcon} arrive here`, context: 'on a tile, very short' });
    case 'newRooms':
      return t({
        message: `${employeeIcon}${jumpIcon} to new ${departmentIcon}`,
        context: 'on a tile, very short',
      });
    case 'donationPrice':
      return `${donationIcon} ${firstDonationPrices(game, true).map(dollars).join(', ')}…`;
    case 'trackCost': {
      const study = amountGlyphs({ study: effect.discount });
      return t({ message: `${trackIcon} costs −${study}`, context: 'on a tile, very short' });
    }
    case 'movement':
      return t({ message: `${moveIcon} diagonally`, context: 'on a tile, very short' });
    case 'activation':
      return t({ message: `trade $ and ${vpIcon}`, context: 'on a tile, very short' });
    case 'sites': {
      const vp = amountGlyphs({ vp: effect.vp });
      return t({ message: `any site, +${vp}`, context: 'on a tile, very short' });
    }
    case 'trackSpaces':
      return t({ message: `${trackIcon} any space`, context: 'on a tile, very short' });
  }
}

function finalShorthand(effect: Final): string[] {
  if (effect.counts === 'network') {
    const points = `${effect.points}{link}`;
    return [t({ message: `network +${points}`, context: 'on a tile, very short' })];
  }
  const vp = amountGlyphs({ vp: effect.each });
  if (effect.counts === 'emptyRooms')
    return [
      t({ message: `${vp} for each`, comment: 'On a tile, above the line "empty room".' }),
      t({ message: 'empty room', comment: 'On a tile, below the line "2 VP for each".' }),
    ];
  return [
    t({
      message: `${vp} per project,`,
      comment: 'On a tile, above the line "best region" or "worst region".',
    }),
    effect.counts === 'mostProjects'
      ? t({ message: 'best region', context: 'on a tile, very short' })
      : t({ message: 'worst region', context: 'on a tile, very short' }),
  ];
}

/** One or two short lines. */
function effectShorthand(effect: Effect, game: FigureSource): string[] {
  switch (effect.kind) {
    case 'automatic':
      return [per(amountGlyphs(effect.reward), employeeIcon)];
    case 'offers':
      return [false, true].flatMap((mission) => offerLine(offersWith(effect.offers, mission)));
    case 'trade':
      return [
        `${amountGlyphs(effect.cost)}{arrow}${amountGlyphs(effect.reward)}`,
        t({ message: `up to ${TRADE_LIMIT} times`, context: 'on a tile, very short' }),
      ];
    case 'regional':
      return [
        choices([REGIONAL_MONEY, effect.reward]),
        t({ message: 'per project', context: 'on a tile, very short' }),
      ];
    case 'planning': {
      const goodsAndArrow = `${amountGlyphs({ goods: effect.goods })}{arrow}`;
      return [t({ message: `${goodsAndArrow}new ${departmentIcon}`, context: 'on a tile, very short' })];
    }
    case 'builder': {
      const fee = dollars(effect.fee);
      return [
        effect.mission
          ? t({ message: `${missionIcon} build`, context: 'on a tile, very short' })
          : t({ message: `build for +${fee}`, context: 'on a tile, very short' }),
      ];
    }
    case 'charity':
      return [t({ message: `${missionIcon} copy a ${donationIcon}`, context: 'on a tile, very short' })];
    case 'ongoing':
      return [ongoingShorthand(effect, game)];
    case 'final':
      return finalShorthand(effect);
  }
}

export const departmentShorthand = (department: DepartmentId, game: FigureSource): string[] =>
  effectShorthand(effectOf(department), game);

const PROJECT = t({ message: 'project', context: 'on a tile, after "per"' });
const COUNTED = {
  regions: t({ message: 'region', context: 'on a tile, after "per"' }),
  donations: donationIcon,
  standing: employeeIcon,
  missions: missionIcon,
};
const SIZE_GLYPHS = {
  small: '{town}',
  medium: t({ message: 'medium', context: 'on a tile, after "per"', comment: 'A medium city.' }),
  major: t({ message: 'major', context: 'on a tile, after "per"', comment: 'A major city.' }),
};

const iconsOf = (names: readonly string[] = []): string =>
  [...new Set(names)].map((name) => `{${name}}`).join('');

function fullShorthand(rule: DonationRule): string {
  const vp = `${rule.vp}${vpIcon}`;
  switch (rule.per) {
    case 'once':
      return vp;
    case 'departments': {
      const [icons, floors] = [iconsOf(rule.types ?? ['department']), rule.rows?.join('/')];
      return floors
        ? t({ message: `${vp} per ${icons} floor ${floors}`, context: 'on a tile, very short' })
        : per(vp, icons);
    }
    case 'projects': {
      const what = [iconsOf(rule.types), rule.sizes?.map((size) => SIZE_GLYPHS[size]).join('/')].filter(
        Boolean,
      );
      const regions = rule.regions?.map((region) => REGION_NAMES[region]).join('/');
      if (what.length > 0) return per(vp, [...what, ...(regions ? [regions] : [])].join(' '));
      return regions
        ? t({
            message: `${vp} in ${regions}`,
            context: 'on a tile, very short',
            comment: 'The names have no article.',
          })
        : per(vp, PROJECT);
    }
    case 'tracks':
      return per(vp, iconsOf(rule.levels ?? LEVELS));
    case 'payments':
      return `${rule.money ? dollars(rule.money) : ''}${rule.goods ? '{goods}' : ''}{arrow}${vp}`;
    default:
      return per(vp, COUNTED[rule.per]);
  }
}

/** The letters that a donation's space has room for, an icon being two. */
const DONATION_ROOM = 17;

/** An owner's tile with more conditions than fit leaves them to its tip. A printed donation always shows its own. */
export function donationShorthand(rule: DonationRule): string {
  const full = fullShorthand(rule);
  if (rule.name === undefined || full.replace(/\{\w+\}/g, '..').length <= DONATION_ROOM) return full;
  return `${per(`${rule.vp}${vpIcon}`, rule.per === 'departments' ? departmentIcon : PROJECT)}…`;
}

/** Andrew's gain from a row: its mean, marked as such unless every card gives the same. */
export function gainShorthand({
  range: [least, most],
  mean,
}: {
  range: [number, number];
  mean: number;
}): string {
  const vp = Math.round(mean);
  return least === most
    ? `+${vp}`
    : t({ message: `avg ${vp}`, comment: 'Andrew’s average gain. About six letters fit.' });
}
