import { moveKey, type Move } from '../engine';
import type { Hint } from './hint';

/**
 * How many of a hint's steps have been played, given the moves made since it was asked for. It is null once
 * the game has left the plan or used it up, and the hint no longer applies.
 */
export function stepsFollowed({ plan }: Pick<Hint, 'plan'>, since: readonly Move[]): number | null {
  const planned = plan.map(moveKey);
  const follows = since.every((move, index) => moveKey(move) === planned[index]);
  return follows && since.length < plan.length ? since.length : null;
}
