/** Parts from which a collection's `merge` is built. */
import { fingerprint } from '../../records/identity';

type Rank = readonly (number | string | boolean)[];

/**
 * One of two whole values: that with the higher rank, compared place by place. Their contents settle a tie, so that
 * every device chooses the same one.
 */
export function higher<T>(a: T, b: T, rankOf: (value: T) => Rank = () => []): T {
  const fullRank = (value: T): Rank => [...rankOf(value), fingerprint([value])];
  const others = fullRank(b);
  for (const [place, mine] of fullRank(a).entries()) {
    const other = others[place] ?? mine;
    if (mine !== other) return mine > other ? a : b;
  }
  return a;
}

/** Merges a field that either value may lack. */
export const mergeOptional = <T>(
  a: T | undefined,
  b: T | undefined,
  merge: (a: T, b: T) => T,
): T | undefined => (a === undefined || b === undefined ? (a ?? b) : merge(a, b));
