/** Which puzzle comes next. */
import { must, randomFrom, shuffled } from '../../engine';
import type { Puzzle } from './puzzle';
import { hardnessOf } from './rating';

/** `group` is a kind, a theme, a hardness or "all". They come in an order that mixes them. */
export const puzzlesOf = (puzzles: readonly Puzzle[], group: string): Puzzle[] =>
  shuffled(puzzles, randomFrom('order')).filter((puzzle) =>
    ['all', puzzle.kind, puzzle.theme, hardnessOf(puzzle)].includes(group),
  );

/** A change of kind is worth being so many points further from the player's rating. */
const VARIETY = 100;

export interface Solver {
  rating: number;
  /** Puzzles with a lower number are served first, whatever their ratings. */
  staleness(puzzle: Puzzle): number;
  /** Those served in this draft, the latest last. None returns until all have come. */
  served: readonly Puzzle[];
}

/** Of the freshest puzzles, the one nearest to the player's rating. */
export function nextPuzzle(group: readonly Puzzle[], { rating, staleness, served }: Solver): Puzzle {
  const times = (puzzle: Puzzle) => served.filter((other) => other === puzzle).length;
  const distance = (puzzle: Puzzle) =>
    Math.abs(puzzle.rating - rating) + (puzzle.kind === served.at(-1)?.kind ? VARIETY : 0);
  const [next] = group.toSorted(
    (a, b) => times(a) - times(b) || staleness(a) - staleness(b) || distance(a) - distance(b),
  );
  return must(next, 'puzzle');
}

/** Everyone has the same one, and none returns until all have had their day. Days count from 1970. */
export const puzzleOfDay = (puzzles: readonly Puzzle[], day: number): Puzzle =>
  must(shuffled(puzzles, randomFrom('daily'))[day % puzzles.length], 'puzzle');
