import type { ChapterId } from './chapters';
import figures from './measured.json';

/** The coach's tries, at the Hint button's effort. `tools/campaign/measure.ts` writes them. */
export interface Measured {
  games: number;
  wins: number;
  /** Its mean lead over Andrew at the end. */
  lead: number;
}

export const MEASURED_CHAPTERS: Record<ChapterId, Measured> = figures.chapters;

/** One try at each of so many weeks, and the least and the greatest lead among them. */
export const MEASURED_WEEKS: Measured & { least: number; most: number } = figures.weeks;

export const HARDEST = 5;

/** From 1 to `HARDEST`. A chapter that the coach can lose is hard; among the rest, its lead tells them apart. */
export function hardnessOf({ games, wins, lead }: Measured): number {
  if (wins < 0.9 * games) return HARDEST;
  if (wins < games || lead < 40) return 4;
  return lead < 60 ? 3 : lead < 100 ? 2 : 1;
}
