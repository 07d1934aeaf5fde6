/** Why points were scored, in words. */
import {
  ACTION_CHOICE_VP,
  connectionVp,
  donationRule,
  editionOf,
  type Cause,
  type Network,
  type Payments,
  type ScoreItem,
  type ScoreLine,
  type Sheet,
  type Welfare,
  type Printing,
} from '../engine';
import { countedThing, donationTitle } from './donations';
import { amountWords } from './amounts';
import { listed, signed } from './format';
import { counted, floorName } from './grammar';
import { cityName, departmentName, LEVEL_NAMES, PROJECT_NAMES, REGION_NAMES } from './names';
import { YOU } from './voice';

const times = (things: string, count: number, each: number) => `${things} × ${each} = ${count * each}`;

const majorNames = (game: Printing, { majors }: Network): string =>
  listed(majors.map((city) => cityName(game, city)));

function donationSum(
  game: Printing,
  { donation, count, each, limit }: Extract<Cause, { kind: 'donation' }>,
): string {
  const rule = donationRule(editionOf(game), donation);
  if (rule.per === 'once') return `An outright gift of ${each}`;
  const sum = times(`${count} ${countedThing(rule, count)}`, count, each);
  return count * each > limit ? `${sum}, limited to ${limit}` : sum;
}

/** What an item is, and its sum: "Health", "7 projects in the West × 2 = 14, limited to 12". */
export function itemWords(game: Printing, { cause, vp }: ScoreItem): [name: string, sum: string] {
  switch (cause.kind) {
    case 'track':
      return ['Scored in play', `${vp} from income and Departments during the game`];
    case 'actionChoiceTile':
      return ['Kept unused', `The tile is worth ${vp} while it is held`];
    case 'employees':
      return ['At their stations', times(counted(cause.count, 'standing employee'), cause.count, 1)];
    case 'department':
      return [departmentName(cause.department), `Built on the ${floorName(cause.cell)} = ${vp}`];
    case 'tabSpace':
      return [PROJECT_NAMES[cause.project], `Space ${cause.space} revealed = ${vp}`];
    case 'network':
      return [
        majorNames(game, cause.network),
        `${cause.network.points} connection points at ${LEVEL_NAMES[cause.network.level]} = ${vp}`,
      ];
    case 'city':
      return [cityName(game, cause.city), times(counted(cause.count, 'disk'), cause.count, cause.each)];
    case 'donation':
      return [donationTitle(editionOf(game), cause.donation), donationSum(game, cause)];
    case 'bonus': {
      const things = cause.region
        ? `${counted(cause.count, 'project')} in the ${REGION_NAMES[cause.region]}`
        : counted(cause.count, 'empty room');
      return [departmentName(cause.department), times(things, cause.count, cause.each)];
    }
    case 'postOffice':
      return [
        'Post Office',
        `One more connection point makes ${cause.network.vp}, less the ${cause.without} already scored = ${vp}`,
      ];
    case 'pile':
      return [`The ${cause.each} VP card`, times(counted(cause.count, 'card'), cause.count, cause.each)];
    case 'tiles':
      return ['Taken from the supply', times(counted(cause.count, 'tile'), cause.count, cause.each)];
    case 'lastSpace':
      return [REGION_NAMES[cause.region], `On the track’s last space = ${vp}`];
    case 'adjustment':
      return [cause.label.trim() || 'Adjustment', `Entered on the score pad: ${signed(vp, 'negative')}`];
  }
}

/** Why a line has no items. */
export const EMPTY_LINE_WORDS: Record<ScoreLine, string> = {
  track: 'Nothing scored in play.',
  actionChoiceTile: `It scores ${ACTION_CHOICE_VP} only while it is held unused.`,
  employees: 'No employee is standing at a station.',
  departments: 'No Department tile.',
  tabs: 'No VP space is revealed.',
  connections: 'No two major cities are linked.',
  cities: 'No disk on the map.',
  donations: 'No donation.',
  bonuses: 'No Department that scores at the end is staffed.',
  cards: 'No card has been turned.',
  transport: 'He is on no track’s last space.',
  adjustments: 'None.',
};

/** "The West, at Cart, held it back: Stagecoach would score 18." */
export function heldBackWords(game: Printing, { points, level, slowest }: Network): string {
  if (level === 'railroad') return 'Every region that counts is at Railroad, so nothing holds it back.';
  const next = level === 'cart' ? 'stagecoach' : 'railroad';
  const regions = listed(slowest.map((region) => REGION_NAMES[region]));
  return `Held back by the ${regions}, at ${LEVEL_NAMES[level]}. At ${LEVEL_NAMES[next]} it would score ${connectionVp(editionOf(game), points, next)}.`;
}

const paid = ({ money, goods }: Payments) => amountWords({ money, goods });

/** The sale and both sides' payments, a sentence each; none when no Welfare donation takes payments. */
export function welfareWords(sheet: Sheet, welfare: Welfare, voice = YOU): string[] {
  const { you, andrew } = sheet;
  const [yours, his] = [you, andrew].map(({ donations }) =>
    donations.some((donation) => donationRule(editionOf(sheet), donation).per === 'payments'),
  );
  if (!yours && !his) return [];
  const left = {
    money: you.money + welfare.sold - welfare.you.money,
    goods: you.goods - welfare.sold - welfare.you.goods,
  };
  const sell = voice.own ? 'sell' : 'sells';
  const sale = welfare.sold ? `${sell} ${welfare.sold} goods for $${welfare.sold}` : `${sell} no goods`;
  const denies =
    welfare.sold > Math.max(0, welfare.you.money - you.money) ? ', to keep them from Andrew' : '';
  const sentences = [
    `${voice.does('have', 'has')} ${amountWords({ money: you.money, goods: you.goods })}, and ${sale}${denies}.`,
  ];
  if (yours)
    sentences.push(
      welfare.you.vp
        ? `${voice.does('pay')} ${paid(welfare.you)} for ${welfare.you.vp} VP.`
        : `That is too little for ${voice.name} to make a payment.`,
    );
  if (his)
    sentences.push(
      welfare.andrew.vp
        ? `From the ${amountWords(left)} left over, Andrew pays ${paid(welfare.andrew)} for ${welfare.andrew.vp} VP.`
        : `That leaves ${amountWords(left)}, which buys Andrew nothing.`,
    );
  return sentences;
}
