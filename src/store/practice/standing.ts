import { dayOf } from '../library/days';
import { dueMistakes, keptMistakes, puzzleResults, solvedDays } from './progress';

/** For the home screen and the ladder. It loads neither the puzzles nor the rules. */
export async function practiceStanding(
  today = dayOf(),
): Promise<{ solved: number; dailySolved: boolean; due: number }> {
  const [results, solvedToday, mistakes] = await Promise.all([
    puzzleResults.all(),
    solvedDays.get(today),
    keptMistakes.all(),
  ]);
  return {
    solved: [...results.values()].filter(({ solved }) => solved).length,
    dailySolved: solvedToday === true,
    due: dueMistakes(mistakes, today).length,
  };
}
