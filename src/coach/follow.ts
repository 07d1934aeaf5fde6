import { moveKey, type Move } from '../engine';
import type { Hint } from './hint';

export const startsWith = (moves: readonly Move[], first: readonly Move[]): boolean =>
  first.every((move, index) => {
    const other = moves[index];
    return other !== undefined && (other === move || moveKey(other) === moveKey(move));
  });

/**
 * How many of a hint's steps have been played, given the moves made since it was asked for. It is null once
 * the game has left the plan or used it up, and the hint no longer applies.
 */
export function stepsFollowed({ plan }: Pick<Hint, 'plan'>, since: readonly Move[]): number | null {
  const planned = plan.map(({ move }) => move);
  return since.length < planned.length && startsWith(planned, since) ? since.length : null;
}
