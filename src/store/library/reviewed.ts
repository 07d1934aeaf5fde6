/** What the reviews of your latest games add up to. */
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

/** `rows` are as the library lists them, the latest first. */
export function mistakesIn(rows: readonly Row[], summaries: Summaries): Mistakes {
  const reviewed = rows
    .flatMap((row) => {
      if (row.kind !== 'game' || row.guest || row.takenOverAt || !isPlayedOut(row)) return [];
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
