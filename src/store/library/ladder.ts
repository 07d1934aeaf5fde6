/** How far you have come at each level, and with the deal of the day. Only unaided games earn anything. */
import { DIFFICULTIES, recordOf, type Difficulty } from '../../engine';
import { dayOf, daysAfter, isDaySomewhere } from './days';
import { isUnaided, MOVE_UP, moveUpFrom, tally, type MoveUp, type Tally } from './stats';
import type { GameRow, Row } from './stored';
import { summaryOfRow, type KeptSummary } from './summaries';

type Summaries = ReadonlyMap<string, KeptSummary>;

export const MEDALS = ['win', 'run', 'nearPar', 'par'] as const;
export type Medal = (typeof MEDALS)[number];

/** The wins in a row that earn `run`, and the VP short of par that still earn `nearPar`. */
export const RUN = 3;
export const NEAR_PAR = 20;

const isPlayedOut = (row: Row): boolean => row.result !== 'playing' && row.result !== 'resigned';

/** Your score less the coach's on the same deal, if the game was played to the end and has its par. */
export function againstPar(row: GameRow, summaries: Summaries): number | undefined {
  const { par } = summaryOfRow(row, summaries);
  return par && isPlayedOut(row) ? row.you.total - par.you : undefined;
}

export interface Rung {
  tally: Tally;
  medals: Medal[];
  /** The games that count towards moving up, oldest first. */
  recent: GameRow[];
  bestAgainstPar?: number;
}

export function ladderOf(rows: readonly Row[], summaries: Summaries): Record<Difficulty, Rung> {
  const unaided = rows.filter(isUnaided);
  return recordOf(DIFFICULTIES, (level) => {
    const games = unaided.filter((row) => row.difficulty === level);
    const record = tally(games);
    const best = games.reduce((most, row) => Math.max(most, againstPar(row, summaries) ?? most), -Infinity);
    const earned: Record<Medal, boolean> = {
      win: record.wins > 0,
      run: record.bestStreak >= RUN,
      nearPar: best >= -NEAR_PAR,
      par: best >= 0,
    };
    return {
      tally: record,
      medals: MEDALS.filter((medal) => earned[medal]),
      recent: games
        .filter((row) => row.result !== 'playing')
        .slice(0, MOVE_UP.of)
        .reverse(),
      bestAgainstPar: best === -Infinity ? undefined : best,
    };
  });
}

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

/** How many reviewed games the chart of mistakes shows, and the commonest lesson is taken from. */
const RECENT_REVIEWS = 20;

export interface Mistakes {
  /** The VP lost in each of the latest reviewed games, oldest first. */
  losses: { row: GameRow; loss: number }[];
  /** The lesson found in most of those games. A tie goes to the one found most often. */
  commonest?: { theme: string; games: number };
}

/** `rows` are as the library lists them, the latest first. */
export function mistakesIn(rows: readonly Row[], summaries: Summaries): Mistakes {
  const reviewed = rows
    .flatMap((row) => {
      if (row.kind !== 'game' || row.guest || !isPlayedOut(row)) return [];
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

interface Standing {
  /** Mistakes from your own games that are due to be tried again. */
  due: number;
  dailySolved: boolean;
}

export type NextStep =
  | { step: 'mistakes'; due: number }
  | ({ step: 'moveUp' } & MoveUp)
  | { step: 'review' | 'finishDaily'; id: string }
  | { step: 'daily'; streak: number }
  | { step: 'puzzle' }
  | { step: 'medal'; level: Difficulty; medal: Medal }
  | { step: 'play'; level: Difficulty };

/** The one thing most worth doing now: learn from the last game, then what today offers, then the next medal. */
export function nextStep(
  rows: readonly Row[],
  summaries: Summaries,
  standing: Standing,
  today = dayOf(),
): NextStep {
  const ended = rows.flatMap((row) =>
    row.kind === 'game' && !row.guest && row.result !== 'playing' ? row : [],
  );
  const [latest] = ended;
  if (latest && isPlayedOut(latest) && summaryOfRow(latest, summaries).loss === undefined)
    return { step: 'review', id: latest.id };
  if (standing.due > 0) return { step: 'mistakes', due: standing.due };
  const moveUp = moveUpFrom(rows);
  if (moveUp) return { step: 'moveUp', ...moveUp };
  if (latest) {
    const { games, streak } = dailiesOf(rows, today);
    const todays = games.get(today);
    if (!todays) return { step: 'daily', streak };
    if (todays.result === 'playing') return { step: 'finishDaily', id: todays.id };
    if (!standing.dailySolved) return { step: 'puzzle' };
  }
  const level = latest?.difficulty ?? 'beginner';
  const { medals } = ladderOf(rows, summaries)[level];
  const medal = MEDALS.find((each) => !medals.includes(each));
  if (medal) return { step: 'medal', level, medal };
  return { step: 'play', level: DIFFICULTIES[DIFFICULTIES.indexOf(level) + 1] ?? level };
}
