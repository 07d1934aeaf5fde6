// Written by tools/measure/strength.ts. docs/coach.md gives the method.
import type { AndrewLine, Difficulty, YourLine } from '../engine';

export interface Measured {
  games: number;
  wins: number;
  meanScore: number;
  /** How far the 95% interval of `meanScore` reaches on each side. */
  scoreMargin: number;
  meanAndrew: number;
  /** The mean in each line of the score. */
  lines: Record<YourLine, number>;
  andrewLines: Record<AndrewLine, number>;
  /** In the games that it won: its mean lead if the game had ended after each round, setup first. */
  leadAfterRound: readonly number[];
  /** The same leads' lower quartile, median and upper quartile. */
  leadQuartiles: readonly (readonly [number, number, number])[];
}

/** The coach against Andrew in the base pool, at the Hint button's effort. */
// prettier-ignore
export const MEASURED: Record<Difficulty, Measured> = {
  beginner: {
    games: 40,
    wins: 40,
    meanScore: 188.2,
    scoreMargin: 5,
    meanAndrew: 114.8,
    lines: {track: 37.3, actionChoiceTile: 0, employees: 9.5, departments: 7.7, tabs: 20.3, connections: 29.3, cities: 22.5, donations: 61.6, bonuses: 0},
    andrewLines: {cards: 41.1, departments: 16.4, transport: 6.8, cities: 27.9, donations: 22.6},
    leadAfterRound: [12, 11.8, 6, 5, 1.6, 2, -1, 0.1, -2.8, -1, -1.2, 3.7, 6, 13.1, 18.7, 27.8, 35, 44.3, 49.3, 61.9, 73.3],
    leadQuartiles: [[12, 12, 12], [12, 12, 12], [4, 5, 7], [2, 5, 8], [-5, 2, 8], [-5, 3, 7], [-6, 0, 4], [-4, 0, 5], [-8, -2, 6], [-9, -2, 7], [-9, -1, 6], [-5, 5, 13], [-9, 10, 15], [5, 16, 23], [11, 22, 28], [18, 32, 36], [22, 36, 46], [36, 47, 56], [43, 49, 60], [49, 66, 72], [67, 74, 84]],
  },
  normal: {
    games: 40,
    wins: 40,
    meanScore: 183.7,
    scoreMargin: 4.2,
    meanAndrew: 124.8,
    lines: {track: 38.5, actionChoiceTile: 0, employees: 9.6, departments: 7.6, tabs: 19.6, connections: 26.6, cities: 21.6, donations: 60.3, bonuses: 0},
    andrewLines: {cards: 50.7, departments: 16.1, transport: 8.3, cities: 28.6, donations: 21},
    leadAfterRound: [12, 10.7, 4.8, 3.1, -0.9, -0.4, -4.8, -2.8, -6.9, -5.9, -6.9, -3.1, -1.4, 4, 7.5, 16.3, 20.2, 28.6, 34, 47.3, 58.9],
    leadQuartiles: [[12, 12, 12], [11, 12, 12], [1, 5, 7], [0, 3, 7], [-6, -1, 3], [-8, 1, 4], [-11, -4, 0], [-12, -1, 4], [-17, -6, 2], [-17, -5, 2], [-17, -7, 1], [-13, -3, 6], [-16, -4, 16], [-6, 1, 19], [-1, 8, 18], [9, 16, 28], [12, 20, 33], [19, 29, 41], [27, 38, 43], [38, 50, 58], [45, 61, 72]],
  },
  difficult: {
    games: 40,
    wins: 40,
    meanScore: 184.4,
    scoreMargin: 4.6,
    meanAndrew: 135.7,
    lines: {track: 38.9, actionChoiceTile: 0, employees: 9.6, departments: 7, tabs: 16.4, connections: 29.6, cities: 23.1, donations: 60, bonuses: 0},
    andrewLines: {cards: 57.6, departments: 16.1, transport: 10.2, cities: 27.8, donations: 24},
    leadAfterRound: [12, 10.8, 5.3, 2.7, -3.7, -3.5, -9.2, -9.7, -12.4, -10.9, -12.3, -9.7, -8.5, 1, 1.4, 8.1, 13.2, 21.9, 26.8, 35.7, 48.7],
    leadQuartiles: [[12, 12, 12], [12, 12, 12], [3, 5, 10], [-2, 2, 8], [-9, -5, 1], [-11, -4, 2], [-16, -10, -3], [-17, -9, -3], [-18, -12, -6], [-19, -11, -2], [-22, -12, -4], [-21, -11, -3], [-22, -9, 3], [-13, 1, 12], [-12, 0, 16], [-5, 5, 22], [2, 13, 22], [12, 21, 32], [15, 24, 40], [23, 39, 50], [37, 50, 61]],
  },
  expert: {
    games: 200,
    wins: 193,
    meanScore: 178.8,
    scoreMargin: 2.3,
    meanAndrew: 141.3,
    lines: {track: 37.9, actionChoiceTile: 0, employees: 9.1, departments: 7.3, tabs: 17.1, connections: 26.7, cities: 22, donations: 58.7, bonuses: 0},
    andrewLines: {cards: 59.8, departments: 17.2, transport: 12.4, cities: 29.3, donations: 22.5},
    leadAfterRound: [12, 10.7, 3.8, 2.1, -4.5, -6.2, -11, -11.2, -15.7, -14.5, -17.8, -12.4, -12.1, -5.5, -4.4, 3.1, 6.3, 14.3, 18.6, 28, 39.1],
    leadQuartiles: [[12, 12, 12], [11, 12, 12], [2, 4, 6], [-3, 2, 6], [-10, -4, 0], [-12, -6, 0], [-18, -10, -4], [-18, -11, -4], [-23, -15, -8], [-21, -13, -5], [-26, -17, -9], [-22, -13, -4], [-23, -12, 0], [-16, -7, 5], [-17, -5, 8], [-9, 3, 14], [-7, 7, 16], [3, 16, 26], [7, 19, 31], [13, 28, 41], [26, 38, 54]],
  },
};
