import { isTheme } from '../../coach/lessons/themes';
import { HARDNESSES, PUZZLE_KINDS, type PuzzleSet } from '../../coach/puzzles/puzzle';
import set from '../../coach/puzzles/set.json';

export const { games: PUZZLE_GAMES, puzzles: PUZZLES } = set as PuzzleSet;

/** What a run of puzzles can be drawn from. */
export const isGroup = (name: string): boolean =>
  isTheme(name) || ['all', ...PUZZLE_KINDS, ...HARDNESSES].includes(name);

/** Storage that fails has its own banner, and a puzzle goes on without it. */
export const unsaved = (): void => {};
