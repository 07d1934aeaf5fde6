import type { Difficulty } from '../engine';

export interface Measured {
  games: number;
  wins: number;
  meanScore: number;
  meanAndrew: number;
}

/** The coach against Andrew in the base pool, at the Hint button's effort. docs/coach.md gives the method. */
export const MEASURED: Record<Difficulty, Measured> = {
  beginner: { games: 100, wins: 100, meanScore: 191.3, meanAndrew: 114.9 },
  normal: { games: 100, wins: 100, meanScore: 181.3, meanAndrew: 125.2 },
  difficult: { games: 100, wins: 98, meanScore: 183.3, meanAndrew: 135.4 },
  expert: { games: 100, wins: 97, meanScore: 176.4, meanAndrew: 141.5 },
};
