/** Puzzles and the player are rated on one scale, on which 400 points are odds of ten to one. */
import type { Puzzle } from './puzzle';

/** A puzzle that a one-line rule solves is below `aboveRules`. */
export const RATINGS = { lowest: 600, aboveRules: 1000, highest: 2200 };

export const HARDNESSES = ['easy', 'medium', 'hard'] as const;
export type Hardness = (typeof HARDNESSES)[number];

const HARD_FROM = 1600;

export const hardnessOf = ({ rating }: Pick<Puzzle, 'rating'>): Hardness =>
  rating < RATINGS.aboveRules + 200 ? 'easy' : rating < HARD_FROM ? 'medium' : 'hard';

export const FIRST_RATING = 1000;

/** A first try at a puzzle. `at` orders them. */
export interface RatedTry {
  rating: number;
  at: number;
  right: boolean;
}

/** The most that one puzzle can move a rating. It starts high, so that a newcomer soon finds their level. */
const stakeAfter = (tries: number) => Math.max(40, 200 - 10 * tries);

/** Elo's rating. It is worked out afresh from the tries, so two devices that hold the same ones agree on it. */
export function playerRating(tries: readonly RatedTry[]): number {
  const inOrder = tries.toSorted(
    (a, b) => a.at - b.at || a.rating - b.rating || Number(a.right) - Number(b.right),
  );
  const rating = inOrder.reduce((own, { rating, right }, before) => {
    const expected = 1 / (1 + 10 ** ((rating - own) / 400));
    return own + stakeAfter(before) * (Number(right) - expected);
  }, FIRST_RATING);
  return Math.round(rating);
}
