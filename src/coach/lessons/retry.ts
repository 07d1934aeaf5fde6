/** A try at a lesson: which of its changes were made. */
import type { GameState, Move } from '../../engine';
import { changesBetween, deedsOf, type Change } from './changes';
import type { Mistake } from './mistakes';

export interface RetryMark {
  /** A try passes if it recovers about what the lesson claims, by any turn. */
  result: 'passed' | 'partly' | 'failed';
  /** The VP that it gains on the turn as it was played. */
  recovered: number;
}

export interface Progress {
  /** The lesson's changes that the try made. */
  mended: Change[];
  /** What would take the try the rest of the way to the lesson's. */
  missing: Change[];
  /** What would undo its other departures from the turn as it was played. */
  strayed: Change[];
}

/** Takes a key from a list, and says whether it was there. */
function take(keys: string[], key: string | undefined): boolean {
  const index = key === undefined ? -1 : keys.indexOf(key);
  if (index >= 0) keys.splice(index, 1);
  return index >= 0;
}

export function progressOn(start: GameState, mistake: Mistake, moves: readonly Move[]): Progress {
  const fix = deedsOf(start, mistake.better);
  const left = changesBetween(deedsOf(start, moves), fix);
  const toDo = left.flatMap(({ better, activation }) => [better?.key ?? [], activation?.key ?? []].flat());
  const toDrop = left.flatMap(({ yours }) => yours?.key ?? []);
  const lesson = changesBetween(deedsOf(start, mistake.yours), fix);
  const unmade = lesson.filter(({ yours, better, activation }) =>
    better
      ? [better, activation].filter((deed) => take(toDo, deed?.key)).length > 0
      : take(toDrop, yours?.key),
  );

  const wanted = lesson.flatMap(({ better, activation }) => [better?.key, activation?.key]);
  const unwanted = lesson.map(({ yours }) => yours?.key);
  const missing = left.filter(
    ({ yours, better }) => (better && wanted.includes(better.key)) || (yours && unwanted.includes(yours.key)),
  );
  return {
    mended: lesson.filter((change) => !unmade.includes(change)),
    missing,
    strayed: left.filter((change) => !missing.includes(change)),
  };
}
