import type { Chapter } from '../../src/campaign/chapters';
import { CHAPTERS } from '../../src/campaign/chapters';
import type { Try } from '../../src/campaign/tries';
import type { Work } from '../../src/coach';
import { playRound } from '../../src/coach/play';
import { ROUNDS, startGame, type GameState, type Move } from '../../src/engine';
import { after } from '../measure/games';

/** The least effort. */
export const QUICK: Work = { effort: 1 };

/** The coach goes on with a try, to the end of `lastRound`. */
export function playOn(
  { setup, moves }: Try,
  work: Work,
  lastRound = ROUNDS,
): { moves: Move[]; state: GameState } {
  const state = after(startGame(setup), ...moves);
  const all = [...moves];
  while (state.step !== 'over' && state.round <= lastRound) all.push(...playRound(state, work));
  return { moves: all, state };
}

/** Those named on the command line, or else all. */
export function chosenChapters(): Chapter[] {
  const ids = process.argv.slice(2);
  return CHAPTERS.filter(({ id }) => ids.length === 0 || ids.includes(id));
}
