import { readFileSync } from 'node:fs';
import { openPuzzle } from '../../src/coach/puzzles/puzzle';

export const { games, puzzles } = JSON.parse(
  readFileSync(new URL('../../src/coach/puzzles/set.json', import.meta.url), 'utf8'),
);

/** A puzzle with its position, and its two plays as moves. */
export const opened = (puzzle) => ({ ...puzzle, ...openPuzzle(games[puzzle.game], puzzle) });
