import { moveKey, type Move } from '../../engine';
import type { Frame } from '../../store/game/frames';
import { LESSONS } from './lessons';

/** Which employee of a Department does a thing makes no difference to a lesson. */
export const sameLesson = (a: Move, b: Move): boolean => {
  const plain = (move: Move) => moveKey(move.type === 'buildProject' ? { ...move, station: 0 } : move);
  return plain(a) === plain(b);
};

/** How many lessons a game has followed, or null once it has gone its own way. */
export function lessonsDone(frames: readonly Frame[]): number | null {
  const own = frames.flatMap(({ move, automatic }) => (move && !automatic ? move : []));
  return own.every((move, index) => LESSONS[index] && sameLesson(move, LESSONS[index].move))
    ? own.length
    : null;
}
