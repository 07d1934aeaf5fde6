import { dayOf } from '../library/days';
import { puzzleResults, solvedDays } from './progress';
import { dueRetries } from './retries';

/** For the home screen and the ladder. It loads neither the puzzles nor the rules. */
export async function practiceStanding(
  today = dayOf(),
): Promise<{ solved: number; dailySolved: boolean; due: number }> {
  const [results, solvedToday, due] = await Promise.all([
    puzzleResults.all(),
    solvedDays.get(today),
    dueRetries(today),
  ]);
  return {
    solved: [...results.values()].filter(({ solved }) => solved).length,
    dailySolved: solvedToday === true,
    due: due.length,
  };
}
