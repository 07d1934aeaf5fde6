import type { Difficulty } from '../engine';

export interface Measured {
  games: number;
  wins: number;
  meanScore: number;
  meanAndrew: number;
}

/** The coach against Andrew in the base pool, at the Hint button's effort. docs/coach.md gives the method. */
export const MEASURED: Record<Difficulty, Measured> = {
  beginner: { games: 6, wins: 6, meanScore: 182, meanAndrew: 113.2 },
  normal: { games: 6, wins: 6, meanScore: 166, meanAndrew: 128.7 },
  difficult: { games: 6, wins: 6, meanScore: 159.8, meanAndrew: 124.5 },
  expert: { games: 6, wins: 5, meanScore: 168.3, meanAndrew: 138 },
};
