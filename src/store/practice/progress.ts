/** What you have solved of the puzzles and drills. */
import { collection } from '../library/collections';
import { dayOf, daysAfter } from '../library/days';
import { higher, mergeOptional } from '../library/merging';

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;
const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
const isDay = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);

/** Only this try moves the player's rating. `at` is in milliseconds since 1970. */
export interface FirstTry {
  at: number;
  right: boolean;
}

export interface PuzzleResult {
  /** It was solved without being shown. */
  solved: boolean;
  tries: number;
  /** The last day on which its answer was shown. */
  seen?: string;
  first?: FirstTry;
}

function readFirstTry(value: unknown): FirstTry | undefined {
  const { at, right } = fieldsOf(value);
  return isCount(at) && typeof right === 'boolean' ? { at, right } : undefined;
}

function puzzleResult({ solved, tries, seen, first }: PuzzleResult): PuzzleResult {
  return { solved, tries, ...(seen && { seen }), ...(first && { first }) };
}

/** By the puzzle's id. */
export const puzzleResults = collection<PuzzleResult>('puzzle', {
  version: 1,
  read(value) {
    const { solved, tries, seen, first } = fieldsOf(value);
    if (typeof solved !== 'boolean' || !isCount(tries)) return undefined;
    return puzzleResult({ solved, tries, seen: isDay(seen) ? seen : undefined, first: readFirstTry(first) });
  },
  merge: (a, b) =>
    puzzleResult({
      solved: a.solved || b.solved,
      tries: Math.max(a.tries, b.tries),
      seen: mergeOptional(a.seen, b.seen, (one, other) => (one > other ? one : other)),
      first: mergeOptional(a.first, b.first, (one, other) => higher(one, other, ({ at }) => [-at])),
    }),
});

/** A result from before ratings has no record of its first try, which was right if it was the only one. */
export const firstTryOf = ({ first, solved, tries }: PuzzleResult): FirstTry =>
  first ?? { at: 0, right: solved && tries === 1 };

/** An answer that was shown is taken as remembered for so long. */
const DAYS_REMEMBERED = 7;

/** The day from which a try counts again, if its answer was shown too lately for one to count today. */
export function countsAgainOn(result: PuzzleResult | undefined, today = dayOf()): string | undefined {
  const day = result?.seen && !result.solved ? daysAfter(result.seen, DAYS_REMEMBERED) : undefined;
  return day && day > today ? day : undefined;
}

export function notePuzzle(id: string, right: boolean, today = dayOf(), at = Date.now()): Promise<void> {
  return puzzleResults.update(id, (old) => ({
    ...old,
    solved: old?.solved === true || (right && !countsAgainOn(old, today)),
    tries: (old?.tries ?? 0) + 1,
    first: old ? firstTryOf(old) : { at, right },
  }));
}

/** Asking for the answer before any try is a miss. */
export function noteAnswerSeen(id: string, today = dayOf(), at = Date.now()): Promise<void> {
  return puzzleResults.update(id, (old) => ({
    ...(old ?? { solved: false, tries: 1, first: { at, right: false } }),
    seen: today,
  }));
}

/** The days whose puzzle was solved on the day. */
export const solvedDays = collection<true>('dailyPuzzle', {
  version: 1,
  read: (value) => value === true || undefined,
  merge: () => true,
});

/** Days in a row, up to today or yesterday. */
export function dailyRun(days: ReadonlyMap<string, unknown>, today = dayOf()): number {
  let run = 0;
  for (let day = days.has(today) ? today : daysAfter(today, -1); days.has(day); day = daysAfter(day, -1))
    run++;
  return run;
}

/** The longest run of right answers, by drill. */
export const drillRecords = collection<number>('drill', {
  version: 1,
  read: (value) => (isCount(value) ? value : undefined),
  merge: (a, b) => Math.max(a, b),
});
