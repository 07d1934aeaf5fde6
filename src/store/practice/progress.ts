/** What you have solved, and the mistakes that are waiting to come back. */
import type { Mistake } from '../../coach/lessons/mistakes';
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

/** It holds its own game, and so outlives the one in the library. The game and the moves are checked on opening. */
export interface KeptMistake {
  game: unknown;
  mistake: unknown;
  /** The day that it comes back. It is null once you have got it right. */
  due: string | null;
  /** How often it has come back and been missed. */
  misses: number;
}

export const keptMistakes = collection<KeptMistake>('mistake', {
  version: 1,
  read(value) {
    const { game, mistake, due, misses } = fieldsOf(value);
    return (due === null || isDay(due)) && isCount(misses) ? { game, mistake, due, misses } : undefined;
  },
  merge: (a, b) => higher(a, b, ({ due, misses }) => [due === null, misses, due ?? '']),
});

/** In days, after each miss. */
const GAPS = [1, 3, 7, 14, 30];

const dueAfter = (misses: number, today: string) =>
  daysAfter(today, GAPS[Math.min(misses, GAPS.length - 1)] ?? 1);

/** One that is already kept stays as it is. */
export const keepMistake = (key: string, game: unknown, mistake: Mistake, today = dayOf()): Promise<void> =>
  keptMistakes.update(key, (old) => old ?? { game, mistake, due: dueAfter(0, today), misses: 0 });

/** Whether a try at it counts today. */
export const isDue = ({ due }: KeptMistake, today: string): boolean => due !== null && due <= today;

async function changeMistake(key: string, change: (kept: KeptMistake) => KeptMistake): Promise<void> {
  const kept = await keptMistakes.get(key);
  if (kept) await keptMistakes.update(key, (latest = kept) => change(latest));
}

/** Only the first try on a day that it is due counts: any later one may follow the answer. */
export async function noteReturn(key: string, right: boolean, today = dayOf()): Promise<void> {
  await changeMistake(key, (kept) => {
    if (!isDue(kept, today)) return kept;
    const misses = kept.misses + (right ? 0 : 1);
    return { ...kept, misses, due: right ? null : dueAfter(misses, today) };
  });
}

/** It never comes back. A removed one would, with the next import. */
export const settleMistake = (key: string): Promise<void> =>
  changeMistake(key, (kept) => ({ ...kept, due: null }));

/** Their keys, the longest waiting first. */
export const dueMistakes = (all: ReadonlyMap<string, KeptMistake>, today = dayOf()): string[] =>
  [...all]
    .filter(([, kept]) => isDue(kept, today))
    .sort(([, a], [, b]) => String(a.due).localeCompare(String(b.due)))
    .map(([key]) => key);
