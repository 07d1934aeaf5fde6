/** What the reviews of your latest games add up to. */
import { HABITS, type Habit } from '../../coach/story/habits';
import type { GameRow, Row } from './rows';
import { isPlayedOut } from './stats';
import { summaryOfRow, type Summaries } from './summaries';

/** How many reviewed games the chart of mistakes shows, and the commonest lesson is taken from. */
const RECENT_REVIEWS = 20;

export interface Mistakes {
  /** The VP lost in each of the latest reviewed games, oldest first. */
  losses: { row: GameRow; loss: number }[];
  /** The lesson found in most of those games. A tie goes to the one found most often. */
  commonest?: { theme: string; games: number };
}

/** The games that you played yourself, from the start to the end. */
const wholeGames = (rows: readonly Row[]): GameRow[] =>
  rows.flatMap((row) =>
    row.kind === 'game' && !row.guest && !row.takenOverAt && isPlayedOut(row) ? row : [],
  );

/** `rows` are as the library lists them, the latest first. */
export function mistakesIn(rows: readonly Row[], summaries: Summaries): Mistakes {
  const reviewed = wholeGames(rows)
    .flatMap((row) => {
      const { loss, lessons = [] } = summaryOfRow(row, summaries);
      return loss === undefined ? [] : { row, loss, lessons };
    })
    .slice(0, RECENT_REVIEWS);
  const counts = new Map<string, number>();
  for (const { lessons } of reviewed)
    for (const theme of new Set(lessons)) counts.set(theme, (counts.get(theme) ?? 0) + 1);
  const times = (theme: string) =>
    reviewed.flatMap(({ lessons }) => lessons.filter((each) => each === theme)).length;
  const [top] = [...counts].sort(([one, a], [other, b]) => b - a || times(other) - times(one));
  return { losses: reviewed.reverse(), commonest: top && { theme: top[0], games: top[1] } };
}

/** Few enough that a habit which was mended soon gives way to the next. */
const HABIT_GAMES = 8;
const LEAST_FOR_TREND = 4;
/** A change of fewer VP a game than this is called none. */
const LEAST_CHANGE = 3;

export interface CostlyHabit {
  habit: Habit;
  /** What it cost in each of the games, oldest first. */
  costs: number[];
  mean: number;
  /** The mean cost in the first `games` of them, and in the last as many. */
  trend?: { direction: 'shrinking' | 'steady' | 'growing'; games: number; before: number; now: number };
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const meanOf = (values: readonly number[]): number => Math.round(sumOf(values) / values.length);

function trendIn(costs: readonly number[]): CostlyHabit['trend'] {
  if (costs.length < LEAST_FOR_TREND) return undefined;
  const games = Math.floor(costs.length / 2);
  const [before, now] = [meanOf(costs.slice(0, games)), meanOf(costs.slice(-games))];
  const direction = Math.abs(now - before) < LEAST_CHANGE ? 'steady' : now < before ? 'shrinking' : 'growing';
  return { direction, games, before, now };
}

/** The habit with the highest total cost in your latest games that have a story, if any of those names one. */
export function costliestHabit(rows: readonly Row[], summaries: Summaries): CostlyHabit | undefined {
  const games = wholeGames(rows)
    .map((row) => summaryOfRow(row, summaries).habits)
    .filter((habits) => habits !== undefined)
    .slice(0, HABIT_GAMES)
    .reverse();
  const [costliest] = HABITS.map((habit) => ({ habit, costs: games.map((costs) => costs[habit] ?? 0) }))
    .filter(({ costs }) => sumOf(costs) > 0)
    .sort((a, b) => sumOf(b.costs) - sumOf(a.costs));
  return costliest && { ...costliest, mean: meanOf(costliest.costs), trend: trendIn(costliest.costs) };
}
