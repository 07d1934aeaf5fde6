/** What is stored of a game's review. Here it is checked by shape; `reading.ts` checks its moves on opening. */
import * as v from 'valibot';
import type { GameRecord } from '../../records';
import { fingerprint, setupFingerprint } from '../../records/identity';
import { gameCollection } from '../library/collections';
import { higher, mergeOptional } from '../library/merging';
import { PAR, ROUND } from './shapes';

export const gameFingerprint = (record: GameRecord): string =>
  fingerprint([setupFingerprint(record), record.moves]);

const KEPT_REVIEW = v.object({
  /** The fingerprint of what was reviewed, which an undo changes. */
  game: v.string(),
  rounds: v.optional(v.array(ROUND)),
  /** The rounds of a review that has not got to the end. Earlier releases take any `rounds` as the whole. */
  firstRounds: v.optional(v.array(ROUND)),
  /** It belongs to the deal, so it outlasts an undo. */
  par: v.optional(PAR),
});

export type KeptReview = v.InferOutput<typeof KEPT_REVIEW>;

/** The review that is of the game as it stands, and then the one that got further. */
export function mergeReviews(a: KeptReview, b: KeptReview, record?: GameRecord): KeptReview {
  const current = record && gameFingerprint(record);
  const [{ par: onePar, ...one }, { par: otherPar, ...other }] = [a, b];
  const review = higher(one, other, ({ game, rounds, firstRounds }) => [
    game === current,
    rounds !== undefined,
    (rounds ?? firstRounds ?? []).length,
  ]);
  // The ladder keeps the lowest par too, so that a stronger coach takes no medal away.
  const par = mergeOptional(onePar, otherPar, (x, y) => higher(x, y, ({ you }) => [-you]));
  return { ...review, ...(par && { par }) };
}

export const keptReviews = gameCollection<KeptReview>('review', {
  version: 1,
  read: (value) => (v.is(KEPT_REVIEW, value) ? value : undefined),
  merge: mergeReviews,
});
