/** How far you have come on each rung. Only unaided games earn anything. */
import type { GameRow, Row } from './rows';
import type { RungId } from './rungs';
import { gamesOn, isPlayedOut, MOVE_UP, tally, type Tally } from './stats';
import { summaryOfRow, type Summaries } from './summaries';

export const MEDALS = ['win', 'run', 'nearPar', 'par'] as const;
export type Medal = (typeof MEDALS)[number];

/** The wins in a row that earn `run`, and the VP short of par that still earn `nearPar`. */
export const RUN = 3;
export const NEAR_PAR = 20;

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

export function rungIn(rows: readonly Row[], summaries: Summaries, rung: RungId): Rung {
  const games = gamesOn(rung, rows);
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
}
