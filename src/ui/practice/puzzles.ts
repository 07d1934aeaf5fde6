import { isTheme } from '../../coach/lessons/themes';
import { PUZZLE_KINDS, type PuzzleSet } from '../../coach/puzzles/puzzle';
import { HARDNESSES, playerRating } from '../../coach/puzzles/rating';
import set from '../../coach/puzzles/set.json';
import { firstTryOf, type PuzzleResult } from '../../store/practice/progress';

export const { games: PUZZLE_GAMES, puzzles: PUZZLES } = set as PuzzleSet;

/** What a run of puzzles can be drawn from. */
export const isGroup = (name: string): boolean =>
  isTheme(name) || ['all', ...PUZZLE_KINDS, ...HARDNESSES].includes(name);

/** The player's rating, from their first try at each puzzle. */
export const ratingFrom = (results: ReadonlyMap<string, PuzzleResult>, puzzles = PUZZLES): number =>
  playerRating(
    puzzles.flatMap(({ id, rating }) => {
      const result = results.get(id);
      return result ? { rating, ...firstTryOf(result) } : [];
    }),
  );

/** Storage that fails has its own banner, and a puzzle goes on without it. */
export const unsaved = (): void => {};
