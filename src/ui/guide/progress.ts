import { isEquivalent } from '../../engine';
import type { Frame } from '../../store/game/frames';
import { LESSONS } from './lessons';

/** How many lessons a game has followed, and how many moves of its own it has made since. */
export function progressOf(frames: readonly Frame[]): { done: number; since: number } {
  const own = frames.flatMap(({ move, automatic }) => (move && !automatic ? move : []));
  const strayed = own.findIndex((move, index) => !LESSONS[index] || !isEquivalent(move, LESSONS[index].move));
  const done = strayed < 0 ? own.length : strayed;
  return { done, since: own.length - done };
}
