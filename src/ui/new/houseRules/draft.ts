/** House rules while they are being set. A number is kept as it was typed, so that a wrong one can be shown and mended. */
import { t } from '@lingui/core/macro';
import { editionOf, LATEST_EDITION, recordOf, TWIST_LIMITS, type Twists } from '../../../engine';
import { signed } from '../../../words/format';
import { TWIST_NAMES } from '../../../words/twists';

export const NUMBER_TWISTS = ['andrewTile', 'money', 'goods', 'donationSurcharge'] as const;
export type NumberTwist = (typeof NUMBER_TWISTS)[number];
type TypedTwist = NumberTwist | 'andrewCards';

export type Draft = Omit<Twists, TypedTwist> &
  Partial<Record<NumberTwist, string>> & { andrewCards?: string[] };

export const PRINTED = editionOf({ edition: LATEST_EDITION });

/** What a blank field stands for. */
export const printedNumber = (twist: NumberTwist): number =>
  twist === 'andrewTile' ? PRINTED.andrewScores.tile : 0;

/** NaN unless it is blank or a whole number. */
function numberIn(text = '', blank: number): number {
  const digits = text.trim().replace('−', '-');
  if (digits === '') return blank;
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
}

/** Undefined if it is as printed, which is no house rule. */
function numberOf(draft: Draft, twist: NumberTwist): number | undefined {
  const number = numberIn(draft[twist], printedNumber(twist));
  return number === printedNumber(twist) ? undefined : number;
}

function cardsOf({ andrewCards = [] }: Draft): number[] | undefined {
  const cards = PRINTED.vpCards.map((printed, card) => numberIn(andrewCards[card], printed));
  return cards.every((vp, card) => vp === PRINTED.vpCards[card]) ? undefined : cards;
}

/** Why what is typed for a twist cannot stand, if it cannot. */
export function fieldFault(draft: Draft, twist: TypedTwist): string | undefined {
  const limits = TWIST_LIMITS[twist];
  const numbers = twist === 'andrewCards' ? (cardsOf(draft) ?? []) : [numberOf(draft, twist) ?? []].flat();
  const [least, most] = [signed(limits.least, 'negative'), limits.most];
  if (!numbers.every((number) => number >= limits.least && number <= limits.most))
    return t`Give a whole number from ${least} to ${most}.`;
  const falls = numbers.some((number, index) => number < (numbers[index - 1] ?? number));
  return falls ? t`No card may be worth less than the one before it.` : undefined;
}

/** The first fault, with the name of its rule. */
export function draftFault(draft: Draft): string | undefined {
  for (const twist of ['andrewCards', ...NUMBER_TWISTS] as const) {
    const [rule, fault] = [TWIST_NAMES[twist], fieldFault(draft, twist)];
    if (fault)
      return t({ message: `${rule}: ${fault}`, comment: 'A house rule’s name, and a whole sentence.' });
  }
  return undefined;
}

/** The twists that a draft stands for, still to be checked. Any that are off are dropped when they are read. */
export const twistsIn = (draft: Draft): Twists => ({
  ...draft,
  andrewCards: cardsOf(draft),
  andrewTile: numberOf(draft, 'andrewTile'),
  money: numberOf(draft, 'money'),
  goods: numberOf(draft, 'goods'),
  donationSurcharge: numberOf(draft, 'donationSurcharge'),
});

export const draftOf = (twists: Twists = {}): Draft => ({
  ...twists,
  ...recordOf(NUMBER_TWISTS, (twist) => twists[twist]?.toString()),
  andrewCards: twists.andrewCards?.map(String),
});
