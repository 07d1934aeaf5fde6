import { DIFFICULTIES, recordOf, YOUR_LINES, type Difficulty, type YourLine } from '../../engine';
import type { GameRow, Row } from './stored';

/** How many games the trend shows. */
const TREND = 20;
/** Win this many of your last few at a level, and the next is suggested. */
export const MOVE_UP = { wins: 4, of: 5 };

export interface Tally {
  /** Finished or resigned. */
  games: number;
  wins: number;
  shared: number;
  resigned: number;
  unfinished: number;
  /** Wins in a row, up to the latest game, and the most ever. */
  streak: number;
  bestStreak: number;
  recentWins: number;
  /** Of the games played to the end; null if there is none. */
  scores: {
    best: number;
    mean: number;
    meanMargin: number;
    lines: Record<YourLine, number>;
    /** The latest margins, oldest first. */
    trend: number[];
  } | null;
}

const marginOf = (row: Row): number => row.you.total - row.andrew.total;

/** `rows` are as the library lists them, the latest first. */
export function tally(rows: readonly Row[]): Tally {
  const ended = rows.filter((row) => row.result !== 'playing').reverse();
  const scored = ended.filter((row) => row.result !== 'resigned');
  const count = (result: Row['result'], among = ended) => among.filter((row) => row.result === result).length;
  const mean = (value: (row: Row) => number) =>
    scored.reduce((sum, row) => sum + value(row), 0) / scored.length;
  let streak = 0;
  let bestStreak = 0;
  for (const { result } of ended) {
    streak = result === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: ended.length,
    wins: count('won'),
    shared: count('shared'),
    resigned: count('resigned'),
    unfinished: rows.length - ended.length,
    streak,
    bestStreak,
    recentWins: count('won', ended.slice(-MOVE_UP.of)),
    scores:
      scored.length === 0
        ? null
        : {
            best: scored.reduce((best, row) => Math.max(best, row.you.total), -Infinity),
            mean: mean((row) => row.you.total),
            meanMargin: mean(marginOf),
            lines: recordOf(YOUR_LINES, (line) => mean((row) => row.you.lines[line] ?? 0)),
            trend: scored.slice(-TREND).map(marginOf),
          },
  };
}

/** The groups that are counted by level. `ownFigures` are unassisted games; `companion` ones were played on a table. */
const GROUPS_BY_LEVEL = ['unassisted', 'ownFigures', 'assisted', 'companion'] as const;
const GROUPS = [...GROUPS_BY_LEVEL, 'sheets'] as const;
export type Group = (typeof GROUPS)[number];

/** Where a row counts. Someone else's game counts nowhere. */
function groupOf(row: Row): Group | undefined {
  if (row.kind === 'sheet') return row.difficulty ? 'companion' : 'sheets';
  if (row.guest) return undefined;
  return row.assisted.length > 0 ? 'assisted' : row.ownFigures ? 'ownFigures' : 'unassisted';
}

/** A game that you played in the app without help, on whichever figures. */
export const isUnaided = (row: Row): row is GameRow =>
  row.kind === 'game' && !row.guest && row.assisted.length === 0;

export interface MoveUp {
  from: Difficulty;
  to: Difficulty;
  wins: number;
  of: number;
}

/** Set when you are winning at the level of your latest unaided game, and there is a harder one. */
export function moveUpFrom(rows: readonly Row[]): MoveUp | null {
  const ended = rows.filter(isUnaided).filter((row) => row.result !== 'playing');
  const from = ended[0]?.difficulty;
  const to = from && DIFFICULTIES[DIFFICULTIES.indexOf(from) + 1];
  const { recentWins, games } = tally(ended.filter((row) => row.difficulty === from));
  return from && to && recentWins >= MOVE_UP.wins
    ? { from, to, wins: recentWins, of: Math.min(games, MOVE_UP.of) }
    : null;
}

export interface Statistics extends Record<(typeof GROUPS_BY_LEVEL)[number], Record<Difficulty, Tally>> {
  /** Score sheets with no level. */
  sheets: Tally;
  /** The first group that has a finished game, or failing that any game. */
  first: Group;
  moveUp: MoveUp | null;
}

export function statistics(rows: readonly Row[]): Statistics {
  const among = (group: Group) => rows.filter((row) => groupOf(row) === group);
  function byLevel(group: Group) {
    const members = among(group);
    return recordOf(DIFFICULTIES, (level) => tally(members.filter((row) => row.difficulty === level)));
  }
  const having = (wanted: (row: Row) => boolean) => GROUPS.find((group) => among(group).some(wanted));
  return {
    ...recordOf(GROUPS_BY_LEVEL, byLevel),
    sheets: tally(among('sheets')),
    first: having((row) => row.result !== 'playing') ?? having(() => true) ?? 'unassisted',
    moveUp: moveUpFrom(rows),
  };
}
