/** Why points were scored, in words. */
import { plural, select, t } from '@lingui/core/macro';
import {
  ACTION_CHOICE_VP,
  connectionVp,
  donationRule,
  editionOf,
  floorOf,
  POST_OFFICE,
  type Cause,
  type Network,
  type ScoreItem,
  type ScoreLine,
  type Sheet,
  type Welfare,
  type FigureSource,
} from '../engine';
import { countedWords } from './donationRules';
import { donationTitle } from './donations';
import { amountWords, dollars } from './amounts';
import { listed, signed } from './format';
import { cityName, departmentName, LEVEL_NAMES, PROJECT_NAMES, REGION_NAMES } from './names';
import { IN_REGION, ON_FLOOR, THE_REGION } from './places';
import { YOU, type Voice } from './voice';

const times = (things: string, count: number, each: number) => `${things} × ${each} = ${count * each}`;

const majorNames = (game: FigureSource, { majors }: Network): string =>
  listed(majors.map((city) => cityName(game, city)));

function donationSum(
  game: FigureSource,
  { donation, count, each: vp, limit }: Extract<Cause, { kind: 'donation' }>,
): string {
  const rule = donationRule(editionOf(game), donation);
  if (rule.per === 'once') return t`An outright gift of ${vp}`;
  const sum = times(countedWords(rule, count), count, vp);
  if (count * vp <= limit) return sum;
  return t({ message: `${sum}, limited to ${limit}`, comment: 'The sum is such as "7 projects × 2 = 14".' });
}

function bonusSum({ region, count, each }: Extract<Cause, { kind: 'bonus' }>): string {
  if (!region) return times(plural(count, { one: '# empty room', other: '# empty rooms' }), count, each);
  const inRegion = IN_REGION[region];
  return times(plural(count, { one: `# project ${inRegion}`, other: `# projects ${inRegion}` }), count, each);
}

/** What an item is, and its sum: "Health", "7 projects in the West × 2 = 14, limited to 12". */
export function itemWords(game: FigureSource, { cause, vp }: ScoreItem): [name: string, sum: string] {
  switch (cause.kind) {
    case 'track':
      return [t`Scored in play`, t`${vp} from income and Departments during the game`];
    case 'actionChoiceTile':
      return [
        t({ message: 'Kept unused', comment: 'Said of the Action Choice tile.' }),
        t`The tile is worth ${vp} while it is held`,
      ];
    case 'employees': {
      const { count } = cause;
      const employees = plural(count, { one: '# standing employee', other: '# standing employees' });
      return [t`At their stations`, times(employees, count, 1)];
    }
    case 'department': {
      const onFloor = ON_FLOOR[floorOf(cause.cell)] ?? '';
      return [departmentName(cause.department), t`Built ${onFloor} = ${vp}`];
    }
    case 'tabSpace': {
      const { space } = cause;
      return [PROJECT_NAMES[cause.project], t`Space ${space} revealed = ${vp}`];
    }
    case 'network': {
      const [points, level] = [cause.network.points, LEVEL_NAMES[cause.network.level]];
      return [
        majorNames(game, cause.network),
        plural(points, { other: `# connection points at ${level} = ${vp}` }),
      ];
    }
    case 'city': {
      const { count, each } = cause;
      return [
        cityName(game, cause.city),
        times(plural(count, { one: '# disk', other: '# disks' }), count, each),
      ];
    }
    case 'donation':
      return [donationTitle(editionOf(game), cause.donation), donationSum(game, cause)];
    case 'bonus':
      return [departmentName(cause.department), bonusSum(cause)];
    case 'postOffice': {
      const [vpWithPoint, vpWithout] = [cause.network.vp, cause.without];
      return [
        departmentName(POST_OFFICE),
        t`One more connection point makes ${vpWithPoint}, less the ${vpWithout} already scored = ${vp}`,
      ];
    }
    case 'pile': {
      const { count, each: cardVp } = cause;
      return [
        t`The ${cardVp} VP card`,
        times(plural(count, { one: '# card', other: '# cards' }), count, cardVp),
      ];
    }
    case 'tiles': {
      const { count, each } = cause;
      return [
        t`Taken from the supply`,
        times(plural(count, { one: '# tile', other: '# tiles' }), count, each),
      ];
    }
    case 'lastSpace':
      return [REGION_NAMES[cause.region], t`On the track’s last space = ${vp}`];
    case 'adjustment': {
      const entered = signed(vp, 'negative');
      const label = cause.label ?? t`Typed as a total`;
      return [label.trim() || t`Adjustment`, t`Entered on the score pad: ${entered}`];
    }
  }
}

/** Why a line has no items. */
export const EMPTY_LINE_WORDS: Record<ScoreLine, string> = {
  track: t`Nothing scored in play.`,
  actionChoiceTile: t`It scores ${ACTION_CHOICE_VP} only while it is held unused.`,
  employees: t`No employee is standing at a station.`,
  departments: t`No Department tile.`,
  tabs: t`No VP space is revealed.`,
  connections: t`No two major cities are linked.`,
  cities: t`No disk on the map.`,
  donations: t`No donation.`,
  bonuses: t`No Department that scores at the end is staffed.`,
  cards: t`No card has been turned.`,
  transport: t`He is on no track’s last space.`,
  adjustments: t({ message: 'None.', context: 'no adjustment to the score' }),
};

/** "Held back by the West, at Cart. At Stagecoach it would score 18." */
export function heldBackWords(game: FigureSource, network: Network): string {
  if (network.level === 'railroad')
    return t`Every region that counts is at Railroad, so nothing holds it back.`;
  const next = network.level === 'cart' ? 'stagecoach' : 'railroad';
  const regions = listed(network.slowest.map((region) => THE_REGION[region]));
  const [level, nextLevel] = [LEVEL_NAMES[network.level], LEVEL_NAMES[next]];
  const vp = connectionVp(editionOf(game), network.points, next);
  return t({
    message: `Held back by ${regions}, at ${level}. At ${nextLevel} it would score ${vp}.`,
    comment: 'Of the network. The regions come as the subject of a verb would: "the West and the South".',
  });
}

function saleWords({ you }: Sheet, welfare: Welfare, { who, Name }: Voice): string {
  const { sold } = welfare;
  const holdings = amountWords({ money: you.money, goods: you.goods });
  if (sold === 0)
    return select(who, {
      you: `You have ${holdings}, and sell no goods.`,
      other: `${Name} has ${holdings}, and sells no goods.`,
    });
  const [goods, money] = [amountWords({ goods: sold }), dollars(sold)];
  const isToDeny = sold > Math.max(0, welfare.you.money - you.money);
  return isToDeny
    ? select(who, {
        you: `You have ${holdings}, and sell ${goods} for ${money}, to keep them from Andrew.`,
        other: `${Name} has ${holdings}, and sells ${goods} for ${money}, to keep them from Andrew.`,
      })
    : select(who, {
        you: `You have ${holdings}, and sell ${goods} for ${money}.`,
        other: `${Name} has ${holdings}, and sells ${goods} for ${money}.`,
      });
}

function yourPaymentWords({ you: { money, goods, vp } }: Welfare, { who, Name, name }: Voice): string {
  const payment = amountWords({ money, goods });
  return vp
    ? select(who, { you: `You pay ${payment} for ${vp} VP.`, other: `${Name} pays ${payment} for ${vp} VP.` })
    : select(who, {
        you: 'That is too little for you to make a payment.',
        other: `That is too little for ${name} to make a payment.`,
      });
}

function hisPaymentWords({ you }: Sheet, welfare: Welfare): string {
  const { money, goods, vp } = welfare.andrew;
  const payment = amountWords({ money, goods });
  const remainder = amountWords({
    money: you.money + welfare.sold - welfare.you.money,
    goods: you.goods - welfare.sold - welfare.you.goods,
  });
  return vp
    ? t`From the ${remainder} left over, Andrew pays ${payment} for ${vp} VP.`
    : t`That leaves ${remainder}, which buys Andrew nothing.`;
}

/** The sale and both sides' payments, a sentence each; none when no Welfare donation takes payments. */
export function welfareWords(sheet: Sheet, welfare: Welfare, voice = YOU): string[] {
  const [yours, his] = [sheet.you, sheet.andrew].map(({ donations }) =>
    donations.some((donation) => donationRule(editionOf(sheet), donation).per === 'payments'),
  );
  if (!yours && !his) return [];
  return [
    saleWords(sheet, welfare, voice),
    ...(yours ? [yourPaymentWords(welfare, voice)] : []),
    ...(his ? [hisPaymentWords(sheet, welfare)] : []),
  ];
}
