/** What one finished game added to your record. */
import { dailiesOf } from './dailies';
import { rungIn, type Medal } from './ladder';
import type { GameRow, Row } from './rows';
import { rungOf, type RungId } from './rungs';
import { isPlayedOut, isUnaided } from './stats';
import type { Summaries } from './summaries';

export type Earning =
  | { kind: 'medal'; rung: RungId; medal: Medal }
  | { kind: 'bestScore'; rung: RungId; score: number; before: number }
  | { kind: 'dailyStreak'; days: number };

function onLadder(game: GameRow, earlier: readonly Row[], summaries: Summaries): Earning[] {
  const rung = rungOf(game);
  if (rung === undefined || !isUnaided(game)) return [];
  const [before, after] = [rungIn(earlier, summaries, rung), rungIn([game, ...earlier], summaries, rung)];
  const earnings: Earning[] = after.medals
    .filter((medal) => !before.medals.includes(medal))
    .map((medal) => ({ kind: 'medal', rung, medal }));
  const best = before.tally.scores?.best;
  if (best !== undefined && game.you.total > best)
    earnings.push({ kind: 'bestScore', rung, score: game.you.total, before: best });
  return earnings;
}

function onCalendar(game: GameRow, earlier: readonly Row[]): Earning[] {
  const rows = [game, ...earlier];
  const [day] = [...dailiesOf(rows).games].find(([, row]) => row === game) ?? [];
  const days = day ? dailiesOf(rows, day).streak : 0;
  return days > 1 ? [{ kind: 'dailyStreak', days }] : [];
}

/** It is judged against the games that were played before it. `rows` are as the library lists them, the latest first. */
export function earnedBy(id: string, rows: readonly Row[], summaries: Summaries): Earning[] {
  const at = rows.findIndex((row) => row.id === id);
  const game = rows[at];
  if (game?.kind !== 'game' || game.guest || !isPlayedOut(game)) return [];
  const earlier = rows.slice(at + 1);
  return [...onLadder(game, earlier, summaries), ...onCalendar(game, earlier)];
}
