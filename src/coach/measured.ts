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
    meanScore: 209.1,
    scoreMargin: 4.7,
    meanAndrew: 111.7,
    lines: {track: 36.1, actionChoiceTile: 0, employees: 9.6, departments: 9.8, tabs: 28.6, connections: 31.9, cities: 23.6, donations: 69.3, bonuses: 0},
    andrewLines: {cards: 44.6, departments: 15.4, transport: 6.6, cities: 28.1, donations: 17},
    leadAfterRound: [11.5, 11.5, 6.3, 5.3, 1.4, 1, -2.4, -2.5, -7, -5.6, -6.3, -1.4, 1.4, 11.3, 18.7, 28.9, 39.3, 53.4, 62, 81.7, 97.3],
    leadQuartiles: [[11, 11, 12], [11, 12, 12], [4, 6, 9], [1, 6, 10], [-2, 2, 5], [-5, 2, 8], [-7, -2, 3], [-6, -2, 3], [-12, -6, -2], [-13, -6, 3], [-14, -7, 2], [-12, -4, 7], [-9, 1, 11], [-3, 16, 22], [8, 19, 29], [16, 30, 36], [27, 41, 51], [44, 56, 64], [51, 63, 70], [72, 82, 93], [87, 99, 108]],
  },
  normal: {
    games: 40,
    wins: 40,
    meanScore: 205.9,
    scoreMargin: 5.9,
    meanAndrew: 123.3,
    lines: {track: 39.8, actionChoiceTile: 0, employees: 10.1, departments: 9.2, tabs: 28.3, connections: 30.6, cities: 23, donations: 65, bonuses: 0},
    andrewLines: {cards: 52.9, departments: 16, transport: 8, cities: 28.1, donations: 18.3},
    leadAfterRound: [11.2, 10.6, 5.8, 3.8, -0.8, -1.9, -7, -6.9, -10.4, -9.2, -9.6, -7.4, -5.9, 2.9, 8.2, 24.1, 30.6, 43, 51, 66.5, 82.6],
    leadQuartiles: [[11, 11, 11], [10, 11, 12], [2, 6, 9], [0, 4, 6], [-6, -1, 4], [-7, -1, 2], [-15, -6, -1], [-13, -6, -1], [-19, -10, -3], [-16, -9, -1], [-19, -7, -1], [-20, -5, 3], [-18, -8, 10], [-10, 3, 14], [-5, 11, 20], [10, 26, 39], [16, 34, 43], [29, 41, 59], [40, 52, 66], [53, 63, 86], [71, 83, 94]],
  },
  difficult: {
    games: 40,
    wins: 40,
    meanScore: 205.7,
    scoreMargin: 4.7,
    meanAndrew: 134.5,
    lines: {track: 37.8, actionChoiceTile: 0, employees: 9.5, departments: 9.7, tabs: 27.8, connections: 32.9, cities: 22.9, donations: 65.1, bonuses: 0},
    andrewLines: {cards: 58.7, departments: 15.1, transport: 10.8, cities: 27.8, donations: 22.1},
    leadAfterRound: [11.2, 11.1, 5.2, 4, -2.1, -3.4, -8.8, -8.4, -13.2, -10.9, -14.1, -10.3, -8.2, 2.4, 7.5, 17.3, 23.2, 36.8, 41.7, 57.2, 71.2],
    leadQuartiles: [[11, 11, 11], [11, 11, 12], [3, 5, 7], [0, 3, 10], [-7, -2, 4], [-9, -3, 1], [-14, -9, -6], [-14, -10, -3], [-19, -13, -7], [-17, -8, -5], [-23, -16, -6], [-18, -11, -1], [-17, -5, 0], [-5, 3, 12], [-2, 6, 19], [5, 19, 28], [13, 25, 32], [25, 35, 49], [29, 42, 52], [44, 58, 74], [59, 70, 86]],
  },
  expert: {
    games: 200,
    wins: 199,
    meanScore: 198.9,
    scoreMargin: 2.5,
    meanAndrew: 141,
    lines: {track: 35, actionChoiceTile: 0, employees: 9.8, departments: 9.5, tabs: 25.3, connections: 31.9, cities: 23, donations: 64.4, bonuses: 0},
    andrewLines: {cards: 62.1, departments: 16.2, transport: 12.6, cities: 29.3, donations: 20.8},
    leadAfterRound: [11.2, 10.7, 4.7, 2.2, -4.4, -5.9, -11.2, -11.6, -16.1, -15.5, -19.1, -15.6, -15.7, -7.6, -3.9, 6.4, 12.2, 23.8, 30.5, 45.4, 58.2],
    leadQuartiles: [[11, 11, 11], [11, 11, 12], [2, 5, 7], [-1, 1, 6], [-9, -5, 0], [-11, -6, -1], [-16, -11, -5], [-17, -11, -5], [-23, -16, -8], [-22, -16, -7], [-27, -19, -10], [-24, -17, -6], [-25, -16, -4], [-19, -8, 3], [-16, -4, 8], [-6, 6, 18], [1, 12, 27], [12, 25, 35], [19, 30, 44], [33, 46, 59], [44, 57, 72]],
  },
};
