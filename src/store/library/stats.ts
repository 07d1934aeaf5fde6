import { DIFFICULTIES, recordOf, YOUR_LINES, type Difficulty, type YourLine } from '../../engine';
import { isOfCampaign, type GameRow, type Row } from './rows';
import { rungAbove, rungOf, RUNGS, type RungId } from './rungs';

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

export const isPlayedOut = (row: Row): boolean => row.result !== 'playing' && row.result !== 'resigned';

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
/** `ranks` are unassisted games too. Everything else with a twist is under `houseRules`. */
const GROUPS = [...GROUPS_BY_LEVEL, 'ranks', 'houseRules', 'sheets'] as const;
export type Group = (typeof GROUPS)[number];

/** A game that you played in the app without help, on whichever figures. */
export const isUnaided = (row: Row): row is GameRow =>
  row.kind === 'game' && !row.guest && row.assisted.length === 0;

/** Your unaided games on one rung of the ladder. */
export const gamesOn = (rung: RungId, rows: readonly Row[]): GameRow[] =>
  rows.filter(isUnaided).filter((row) => rungOf(row) === rung);

/** Where a row counts. Someone else's game counts nowhere, and a chapter only in the campaign. */
function groupOf(row: Row): Group | undefined {
  if (row.kind === 'game' && (row.guest || isOfCampaign(row))) return undefined;
  if (row.houseRules) return isUnaided(row) && rungOf(row) !== undefined ? 'ranks' : 'houseRules';
  if (row.kind === 'sheet') return row.difficulty ? 'companion' : 'sheets';
  return row.assisted.length > 0 ? 'assisted' : row.ownFigures ? 'ownFigures' : 'unassisted';
}

/** The rung of the latest of these games that is on the ladder. */
export const latestRung = (games: readonly GameRow[]): RungId | undefined =>
  games.map(rungOf).find((rung) => rung !== undefined);

export interface MoveUp {
  from: RungId;
  to: RungId;
  wins: number;
  of: number;
}

/** Set when you are winning on the rung of your latest unaided game, and there is a higher one. */
export function moveUpFrom(rows: readonly Row[]): MoveUp | null {
  const ended = rows.filter(isUnaided).filter((row) => row.result !== 'playing');
  const from = latestRung(ended);
  const to = from && rungAbove(from);
  if (!from || !to) return null;
  const { recentWins, games } = tally(gamesOn(from, ended));
  return recentWins >= MOVE_UP.wins ? { from, to, wins: recentWins, of: Math.min(games, MOVE_UP.of) } : null;
}

export interface Statistics extends Record<(typeof GROUPS_BY_LEVEL)[number], Record<Difficulty, Tally>> {
  /** Only the ranks that have a game, from the lowest. */
  ranks: Map<RungId, Tally>;
  houseRules: Tally;
  /** Score sheets with no level. */
  sheets: Tally;
  /** The groups that have a game. */
  used: Group[];
  /** The first group that has a finished game, or failing that any game. */
  first: Group;
  moveUp: MoveUp | null;
}

export function statistics(rows: readonly Row[]): Statistics {
  const members = recordOf(GROUPS, (group) => rows.filter((row) => groupOf(row) === group));
  const byLevel = (group: Group) =>
    recordOf(DIFFICULTIES, (level) => tally(members[group].filter((row) => row.difficulty === level)));
  const byRank = RUNGS.map((rung) => ({ rung, games: gamesOn(rung, members.ranks) }));
  const used = GROUPS.filter((group) => members[group].length > 0);
  const finished = used.find((group) => members[group].some((row) => row.result !== 'playing'));
  return {
    ...recordOf(GROUPS_BY_LEVEL, byLevel),
    ranks: new Map(
      byRank.filter(({ games }) => games.length > 0).map(({ rung, games }) => [rung, tally(games)]),
    ),
    houseRules: tally(members.houseRules),
    sheets: tally(members.sheets),
    used,
    first: finished ?? used[0] ?? 'unassisted',
    moveUp: moveUpFrom(rows),
  };
}
