import { DIFFICULTIES, recordOf, YOUR_LINES, type Difficulty, type YourLine } from '../../engine';
import type { Row } from './stored';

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
function tally(rows: readonly Row[]): Tally {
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

export interface Statistics {
  unassisted: Record<Difficulty, Tally>;
  assisted: Record<Difficulty, Tally>;
  /** Score sheets of the cardboard game. */
  sheets: Tally;
  /** Set when you are winning at the level of your latest unassisted game, and there is a harder one. */
  moveUp: { from: Difficulty; to: Difficulty } | null;
}

export function statistics(rows: readonly Row[]): Statistics {
  const own = rows.flatMap((row) => (row.kind === 'game' && !row.guest ? row : []));
  const byLevel = (assisted: boolean) =>
    recordOf(DIFFICULTIES, (level) =>
      tally(own.filter((row) => row.difficulty === level && row.assisted.length > 0 === assisted)),
    );
  const unassisted = byLevel(false);
  const from = own.find((row) => row.result !== 'playing' && row.assisted.length === 0)?.difficulty;
  const to = from && DIFFICULTIES[DIFFICULTIES.indexOf(from) + 1];
  return {
    unassisted,
    assisted: byLevel(true),
    sheets: tally(rows.filter((row) => row.kind === 'sheet')),
    moveUp: from && to && unassisted[from].recentWins >= MOVE_UP.wins ? { from, to } : null,
  };
}
