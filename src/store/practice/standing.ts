import { dayOf } from '../library/days';
import { dueMistakes, keptMistakes, puzzleResults, solvedDays } from './progress';

/** For the home screen and the ladder. It loads neither the puzzles nor the rules. */
export async function practiceStanding(): Promise<{ solved: number; dailySolved: boolean; due: number }> {
  const [results, today, mistakes] = await Promise.all([
    puzzleResults.all(),
    solvedDays.get(dayOf()),
    keptMistakes.all(),
  ]);
  return {
    solved: [...results.values()].filter(({ solved }) => solved).length,
    dailySolved: today === true,
    due: dueMistakes(mistakes).length,
  };
}
