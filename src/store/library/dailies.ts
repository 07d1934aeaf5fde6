/** The calendar of the deal of the day. */
import { dayOf, daysAfter, isDaySomewhere } from './days';
import type { GameRow, Row } from './rows';
import { isPlayedOut } from './stats';

/**
 * The first two releases did not note a game's day. They named every game that was begun as the deal of the day,
 * by its date unless the player had a name for it. Only a game that came to the deal by another way, such as a link
 * or playing again, is left to this device's time zone.
 */
function dayOfOlderGame({ name, day, createdAt }: GameRow): string | undefined {
  const namedAfter = /^Deal of the day, (\d{4}-\d\d-\d\d)/.exec(name ?? '')?.[1];
  const dealt = day ?? namedAfter;
  if (!dealt || !isDaySomewhere(dealt, createdAt)) return undefined;
  const begunAsDaily = name !== undefined && !/^(Shared deal$|Practice(: |$))/.test(name);
  return begunAsDaily || dayOf(new Date(createdAt)) === dealt ? dealt : undefined;
}

/** The day for which a game counts: that of its deal, if it was begun on that day. */
function dailyDayOf(row: GameRow): string | undefined {
  if (row.begunOn === undefined) return dayOfOlderGame(row);
  return row.begunOn === row.day ? row.day : undefined;
}

export interface Dailies {
  /** Of the games that you began on a day with its deal: the first that you finished, or else the first. */
  games: Map<string, GameRow>;
  /** Days in a row played to the end, up to yesterday, today or, after a journey west, tomorrow. */
  streak: number;
  bestStreak: number;
}

export function dailiesOf(rows: readonly Row[], today = dayOf()): Dailies {
  const games = new Map<string, GameRow>();
  const dailies = rows.flatMap((row) => {
    if (row.kind !== 'game' || row.guest) return [];
    const day = dailyDayOf(row);
    return day ? { day, row } : [];
  });
  // A journey west can bring a day's deal after the next day's.
  dailies.sort((a, b) => a.day.localeCompare(b.day) || a.row.createdAt.localeCompare(b.row.createdAt));
  for (const { day, row } of dailies) {
    const earlier = games.get(day);
    if (!earlier || (!isPlayedOut(earlier) && isPlayedOut(row))) games.set(day, row);
  }
  const runs = new Map<string, number>();
  for (const [day, row] of games)
    if (isPlayedOut(row)) runs.set(day, (runs.get(daysAfter(day, -1)) ?? 0) + 1);
  const latestRun = [1, 0, -1].map((days) => runs.get(daysAfter(today, days))).find(Boolean);
  return {
    games,
    streak: latestRun ?? 0,
    bestStreak: Math.max(0, ...runs.values()),
  };
}
