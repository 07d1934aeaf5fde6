// Written by tools/measure/strength.ts. docs/developers/coach.md gives the method.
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
    meanScore: 213.4,
    scoreMargin: 4.8,
    meanAndrew: 111.9,
    lines: {track: 39.8, actionChoiceTile: 0, employees: 10.2, departments: 10.2, tabs: 28.9, connections: 31.9, cities: 23.4, donations: 69.1, bonuses: 0},
    andrewLines: {cards: 46.2, departments: 14.7, transport: 5.4, cities: 27.5, donations: 18.1},
    leadAfterRound: [11.6, 11.3, 6.1, 5.5, 1.3, -0.2, -3.3, -3.3, -5.7, -4.7, -5.4, -1.4, 1.2, 10.5, 20, 32.5, 42.1, 57.5, 67.9, 87.2, 101.5],
    leadQuartiles: [[11, 12, 12], [11, 12, 12], [5, 7, 7], [3, 5, 8], [-3, 2, 5], [-5, 0, 5], [-8, -2, 2], [-9, -2, 3], [-12, -7, -1], [-12, -5, -1], [-14, -5, -1], [-11, -3, 6], [-11, -2, 12], [-1, 6, 22], [3, 21, 37], [18, 33, 42], [32, 44, 50], [45, 62, 69], [58, 70, 79], [74, 91, 98], [91, 106, 112]],
  },
  normal: {
    games: 40,
    wins: 40,
    meanScore: 208.6,
    scoreMargin: 6.7,
    meanAndrew: 124.2,
    lines: {track: 41.4, actionChoiceTile: 0, employees: 9.8, departments: 9.4, tabs: 28.4, connections: 30.8, cities: 23.7, donations: 65.2, bonuses: 0},
    andrewLines: {cards: 54.3, departments: 15.3, transport: 7.3, cities: 28, donations: 19.3},
    leadAfterRound: [11.5, 10.7, 5.8, 4, -0.2, -1.3, -6.2, -6.6, -9.9, -9.3, -11.5, -5.8, -4.4, 6.1, 10.8, 23.6, 29.7, 44.1, 52.9, 69.5, 84.5],
    leadQuartiles: [[11, 12, 12], [10, 11, 12], [3, 5, 7], [0, 4, 6], [-4, 1, 3], [-5, -1, 2], [-11, -6, -1], [-14, -5, -1], [-16, -10, -5], [-16, -9, -4], [-19, -11, -4], [-17, -5, 7], [-13, -4, 7], [-7, 6, 21], [-6, 13, 27], [9, 26, 43], [13, 33, 45], [32, 48, 61], [43, 57, 68], [56, 78, 84], [68, 88, 97]],
  },
  difficult: {
    games: 40,
    wins: 40,
    meanScore: 211.1,
    scoreMargin: 4.6,
    meanAndrew: 133.7,
    lines: {track: 42, actionChoiceTile: 0, employees: 9.9, departments: 9.3, tabs: 31.6, connections: 31.7, cities: 23.4, donations: 63.3, bonuses: 0},
    andrewLines: {cards: 61.1, departments: 14.8, transport: 9, cities: 27.1, donations: 21.6},
    leadAfterRound: [11.4, 10.4, 4.7, 2.9, -3.8, -5.6, -10.7, -11.2, -14.8, -12.6, -15.4, -9.7, -7.2, 1.2, 6.8, 16.9, 26.1, 40.9, 48.3, 62.9, 77.4],
    leadQuartiles: [[11, 11, 12], [11, 11, 12], [1, 6, 7], [-2, 1, 8], [-9, -3, 1], [-11, -6, 0], [-15, -10, -6], [-16, -12, -7], [-21, -15, -10], [-20, -12, -5], [-22, -15, -9], [-19, -12, -3], [-18, -7, 3], [-9, 1, 15], [-8, 8, 20], [4, 13, 32], [12, 27, 38], [23, 43, 54], [37, 49, 58], [51, 60, 73], [63, 76, 88]],
  },
  expert: {
    games: 200,
    wins: 199,
    meanScore: 204.5,
    scoreMargin: 2.4,
    meanAndrew: 139.4,
    lines: {track: 37.7, actionChoiceTile: 0, employees: 9.7, departments: 9.6, tabs: 26.5, connections: 32, cities: 23.5, donations: 65.5, bonuses: 0},
    andrewLines: {cards: 62.4, departments: 16.2, transport: 10.7, cities: 28.9, donations: 21.1},
    leadAfterRound: [11.4, 10.6, 4.2, 1.8, -4.7, -6.1, -11.4, -12.2, -16.4, -15.3, -17.9, -13.2, -13.7, -5.3, -0.4, 10.6, 17, 30.5, 36.3, 52.7, 65.5],
    leadQuartiles: [[11, 11, 12], [11, 12, 12], [2, 5, 7], [-2, 1, 5], [-9, -5, 0], [-11, -6, 0], [-18, -11, -6], [-18, -12, -6], [-23, -17, -9], [-23, -15, -8], [-25, -19, -9], [-22, -14, -4], [-24, -15, -4], [-16, -7, 5], [-13, -3, 12], [-1, 11, 22], [6, 17, 30], [18, 29, 43], [22, 36, 50], [39, 54, 69], [50, 67, 80]],
  },
};
