/** What a Timeline row would give you, short enough to stand on the row. */
import { plural, t } from '@lingui/core/macro';
import { isNothing, type Action, type Amount, type RowOffer } from '../../engine';
import { amountWords, dollars } from '..';

export interface OfferPart {
  icon: 'mission' | 'donation' | Action;
  text: string;
  /** It follows the text, as figures and icons. */
  amount?: Amount;
  /** It would bring you nothing as things stand. */
  idle: boolean;
}

function incomePart({ employees: count, pays }: NonNullable<RowOffer['income']>): OfferPart {
  if (count === 0) {
    const text = t({
      message: 'nobody comes home',
      comment: 'On a Timeline row: you have nobody on that Mission.',
    });
    return { icon: 'mission', text, idle: true };
  }
  const text = t({
    message: plural(count, { other: '# home:' }),
    comment: 'On a Timeline row: so many employees come home. Their income follows. Very short.',
  });
  return { icon: 'mission', text, amount: pays, idle: isNothing(pays) };
}

function donationPart({ price: cost, money, goods, hasDisk }: NonNullable<RowOffer['donation']>): OfferPart {
  if (!hasDisk) return { icon: 'donation', text: t`no disk to donate with`, idle: true };
  const [price, purse, sale] = [dollars(cost), dollars(money), cost - money];
  const text =
    sale > 0 && sale <= goods
      ? t`donate ${price}: ${purse} and sell ${plural(sale, { other: '# goods' })}`
      : t`donate ${price}, you have ${purse}`;
  return { icon: 'donation', text, idle: sale > goods };
}

function buildingItems({ builders, disks, paidFor }: RowOffer['building']): string[] {
  if (builders === 0) return [];
  return [
    plural(builders, { one: '# builder', other: '# builders' }),
    plural(disks, { 0: 'no disk', one: '# disk', other: '# disks' }),
    ...(disks > 0 ? [plural(paidFor, { 0: 'goods for none', other: 'goods for #' })] : []),
  ];
}

function workPart(action: Action, { moves, study, lying, building, planning, workers }: RowOffer): OfferPart {
  const { planners } = planning;
  const items = [
    moves > 0 && amountWords({ moves }),
    moves > 0 && plural(lying, { 0: 'nobody lying', other: '# lying' }),
    study > 0 && amountWords({ study }),
    ...buildingItems(building),
    planners > 0 && plural(planners, { one: '# planner', other: '# planners' }),
    planners > 0 &&
      !planning.paidFor &&
      t({ message: 'no tile in reach', comment: 'No Department can be built yet.' }),
    workers > 0 &&
      (action === 'management'
        ? plural(workers, { one: '# earner', other: '# earners' })
        : plural(workers, { one: '# other worker', other: '# other workers' })),
  ].filter((item) => item !== false);
  const builds = Math.min(building.builders, building.paidFor);
  return {
    icon: action,
    text: items.length > 0 ? items.join(', ') : t`nobody stands ready`,
    idle: moves + study + builds + workers === 0 && !planning.paidFor,
  };
}

/** The event's parts, and then the Departments'. */
export const offerParts = (action: Action, offer: RowOffer): OfferPart[] => [
  ...(offer.income ? [incomePart(offer.income)] : []),
  ...(offer.donation ? [donationPart(offer.donation)] : []),
  workPart(action, offer),
];
