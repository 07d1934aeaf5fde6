/** What you have solved, and the mistakes that are waiting to come back. */
import type { Mistake } from '../../coach/lessons/mistakes';
import { collection } from '../library/collections';
import { dayOf, daysAfter } from '../library/days';

const fieldsOf = (value: unknown) => Object(value) as Record<string, unknown>;
const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
const isDay = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);

export interface PuzzleResult {
  /** It was solved without being shown. */
  solved: boolean;
  tries: number;
}

/** By the puzzle's id. */
export const puzzleResults = collection<PuzzleResult>('puzzle', {
  version: 1,
  read(value) {
    const { solved, tries } = fieldsOf(value);
    return typeof solved === 'boolean' && isCount(tries) ? { solved, tries } : undefined;
  },
});

export const notePuzzle = (id: string, solved: boolean): Promise<void> =>
  puzzleResults.update(id, (old) => ({
    solved: solved || old?.solved === true,
    tries: (old?.tries ?? 0) + 1,
  }));

/** The days whose puzzle was solved on the day. */
export const solvedDays = collection<true>('dailyPuzzle', {
  version: 1,
  read: (value) => value === true || undefined,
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
});

/** In days, after each miss. */
const GAPS = [1, 3, 7, 14, 30];

const dueAfter = (misses: number, today: string) =>
  daysAfter(today, GAPS[Math.min(misses, GAPS.length - 1)] ?? 1);

/** One that is already kept stays as it is. */
export const keepMistake = (key: string, game: unknown, mistake: Mistake, today = dayOf()): Promise<void> =>
  keptMistakes.update(key, (old) => old ?? { game, mistake, due: dueAfter(0, today), misses: 0 });

const isDue = ({ due }: KeptMistake, today: string) => due !== null && due <= today;

/** Only the first try on a day that it is due counts: any later one may follow the answer. */
export async function noteReturn(key: string, right: boolean, today = dayOf()): Promise<void> {
  const kept = await keptMistakes.get(key);
  if (!kept || !isDue(kept, today)) return;
  const misses = kept.misses + (right ? 0 : 1);
  await keptMistakes.put(key, { ...kept, misses, due: right ? null : dueAfter(misses, today) });
}

/** Their keys, the longest waiting first. */
export const dueMistakes = (all: ReadonlyMap<string, KeptMistake>, today = dayOf()): string[] =>
  [...all]
    .filter(([, kept]) => isDue(kept, today))
    .sort(([, a], [, b]) => String(a.due).localeCompare(String(b.due)))
    .map(([key]) => key);
