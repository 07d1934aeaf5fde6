/** The twelve ranks above Expert. A game stores its twists, so retuning a rank changes no saved game. */
import type { Twist, Twists } from '../engine';
import figures from './rankFigures.json' with { type: 'json' };

/** How the coach does, at the Hint button's effort. `tools/measure/ranks.ts` writes these. */
export interface RankFigures {
  games: number;
  /** From 0 to 1. */
  winRate: number;
  meanLead: number;
  meanAndrew: number;
}

export interface Rank extends Partial<RankFigures> {
  /** From 1. */
  rank: number;
  /** Its own and those of every rank below. They are played at Expert. */
  twists: Twists;
  /** The one that is new, or harsher than at the rank below. */
  adds: Twist;
}

/** Each has one twist, which takes the place of any earlier value of it. */
const STEPS: Twists[] = [
  { andrewNetwork: true },
  { money: -5 },
  { sides: { public: 'B' } },
  { andrewTile: 3 },
  { donationSurcharge: 2 },
  { andrewOpening: ['chicago'] },
  { goods: -1 },
  { andrewCards: [0, 2, 4, 6, 10] },
  { donationSurcharge: 5 },
  { sides: { housing: 'B', commerce: 'B', industry: 'B', public: 'B' } },
  { andrewCards: [0, 2, 5, 7, 10] },
  { closedCities: ['san-francisco'] },
];

const measured: Partial<Record<string, RankFigures>> = figures;

export const RANKS: readonly Rank[] = STEPS.map((step, index) => ({
  rank: index + 1,
  twists: STEPS.slice(0, index + 1).reduce((all, each) => ({ ...all, ...each })),
  adds: Object.keys(step)[0] as Twist,
  ...measured[index + 1],
}));
