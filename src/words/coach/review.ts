import type { RoundReview } from '../../coach';
import type { Table } from '../../engine';
import { reasonWords } from './reasons';

export function roundVerdictWords({ verdict, cost, noise }: RoundReview): string {
  if (verdict === 'same') return 'Same as the coach';
  if (verdict === 'close') return 'Too close to call';
  const vp = `${Math.round(Math.abs(cost))} ± ${Math.round(noise)} VP`;
  return verdict === 'mistake' ? `Cost ${vp}` : `Beat the coach by ${vp}`;
}

/** What the coach's round has over yours. Only a mistake has a reason. */
export const mistakeWords = (table: Table, { verdict, differences }: RoundReview): string | null =>
  verdict === 'mistake' ? reasonWords(table, 'The coach’s round', differences) : null;
