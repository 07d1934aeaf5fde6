/** Andrew Carnegie's life, as games. Stored progress names a chapter by its id, so an id never changes. */
import { dealGame, type Difficulty, type Pool, type Setup, type Twists } from '../engine';
import type { Feat } from './feats';

interface Terms {
  year: number;
  /** Lays the table. His deck is shuffled anew for each try. */
  seed: string;
  difficulty: Difficulty;
  pool?: Pool;
  twists?: Twists;
  /** A short chapter hands you a Company with so many rounds to go. */
  rounds?: 4 | 6 | 8;
  feat: Feat;
  /** The third star asks for a win by this much. */
  margin: number;
}

const GENTLE_CARDS = [0, 0, 1, 3, 6];

// prettier-ignore
const TERMS = {
  mill: {
    year: 1848, seed: 'mill', difficulty: 'beginner',
    twists: { andrewCards: [0, 0, 1, 2, 3], andrewTile: 1, money: 12, goods: 4 },
    feat: { measure: 'projects', least: 8 }, margin: 40,
  },
  telegraph: {
    year: 1849, seed: 'telegraph', difficulty: 'beginner',
    twists: { andrewCards: GENTLE_CARDS, departments: [{ id: 16, cell: 'a1' }], money: 6 },
    feat: { measure: 'railroads', least: 4 }, margin: 40,
  },
  books: {
    year: 1850, seed: 'books', difficulty: 'beginner', rounds: 4,
    twists: { andrewCards: GENTLE_CARDS },
    feat: { measure: 'donationVp', least: 42 }, margin: 40,
  },
  railroad: {
    year: 1853, seed: 'railroad', difficulty: 'beginner',
    twists: { departments: [{ id: 9, cell: 'c3' }], goods: 2 },
    feat: { measure: 'linkedMajors', least: 3 }, margin: 40,
  },
  dividend: {
    year: 1856, seed: 'dividend', difficulty: 'beginner', rounds: 6,
    feat: { measure: 'trackVp', least: 22 }, margin: 35,
  },
  war: {
    year: 1861, seed: 'war', difficulty: 'normal',
    twists: { closedCities: ['new-orleans', 'atlanta', 'houston'], andrewOpening: ['washington', 'boston', 'albany'] },
    feat: { measure: 'westernProjects', least: 6 }, margin: 30,
  },
  oil: {
    year: 1862, seed: 'oil', difficulty: 'normal',
    twists: { departments: [{ id: 6, cell: 'a1' }], money: -12, goods: 4 },
    feat: { measure: 'donations', least: 6 }, margin: 40,
  },
  bridges: {
    year: 1865, seed: 'bridges', difficulty: 'normal', rounds: 8,
    feat: { measure: 'networkVp', least: 36 }, margin: 50,
  },
  bessemer: {
    year: 1872, seed: 'bessemer', difficulty: 'normal',
    twists: { sides: { housing: 'B', commerce: 'B', industry: 'B', public: 'B' } },
    feat: { measure: 'finishedTabs', least: 2 }, margin: 30,
  },
  panic: {
    year: 1873, seed: 'panic', difficulty: 'difficult',
    twists: { money: -12, goods: -4 },
    feat: { measure: 'projects', least: 12 }, margin: 25,
  },
  eads: {
    year: 1874, seed: 'eads', difficulty: 'difficult',
    twists: { closedCities: ['denver', 'kansas-city', 'omaha'] },
    feat: { measure: 'linkedCoasts', least: 2 }, margin: 30,
  },
  works: {
    year: 1875, seed: 'works', difficulty: 'difficult', pool: 'open',
    twists: { departments: [{ id: 11, cell: 'a1' }, { id: 5, cell: 'a2' }, { id: 2, cell: 'a3' }, { id: 13, cell: 'd3' }], andrewTile: 4 },
    feat: { measure: 'filledRooms', least: 16 }, margin: 30,
  },
  coke: {
    year: 1882, seed: 'coke', difficulty: 'difficult', pool: 'expansion',
    twists: { andrewTile: 4, departments: [{ id: 22, cell: 'a1' }, { id: 24, cell: 'c3' }] },
    feat: { measure: 'bonusVp', least: 14 }, margin: 35,
  },
  gospel: {
    year: 1889, seed: 'gospel', difficulty: 'expert',
    twists: { departments: [{ id: 12, cell: 'c3' }], money: -6, donationSurcharge: 5 },
    feat: { measure: 'donations', least: 6 }, margin: 30,
  },
  homestead: {
    year: 1892, seed: 'homestead', difficulty: 'expert', rounds: 8,
    twists: { andrewCards: [0, 2, 4, 7, 11] },
    feat: { measure: 'standing', least: 12 }, margin: 15,
  },
  ore: {
    year: 1896, seed: 'ore', difficulty: 'expert',
    twists: { closedCities: ['san-francisco', 'chicago', 'new-york', 'new-orleans'] },
    feat: { measure: 'towns', least: 9 }, margin: 20,
  },
  sale: {
    year: 1901, seed: 'sale', difficulty: 'expert', rounds: 4,
    twists: { andrewCards: [1, 2, 4, 7, 11], andrewTile: 3 },
    feat: { measure: 'totalVp', least: 178 }, margin: 12,
  },
  peace: {
    year: 1910, seed: 'peace', difficulty: 'expert', rounds: 8,
    twists: { andrewNetwork: true, andrewOpening: ['new-york', 'pittsburgh', 'chicago', 'new-orleans'] },
    feat: { measure: 'networkLead', least: 18 }, margin: 15,
  },
  libraries: {
    year: 1919, seed: 'libraries', difficulty: 'expert', pool: 'open',
    twists: { andrewCards: [1, 3, 5, 8, 12], andrewTile: 3, andrewNetwork: true, departments: [{ id: 32, cell: 'a4' }], donationSurcharge: 2 },
    feat: { measure: 'projectsEverywhere', least: 3 }, margin: 15,
  },
} satisfies Record<string, Terms>;

export type ChapterId = keyof typeof TERMS;

export interface Chapter extends Terms {
  id: ChapterId;
  /** From 1. */
  number: number;
}

export const CHAPTERS: readonly Chapter[] = Object.entries<Terms>(TERMS).map(([id, terms], index) => ({
  ...terms,
  id: id as ChapterId,
  number: index + 1,
}));

export const chapterOf = (id: string | undefined): Chapter | undefined =>
  CHAPTERS.find((chapter) => chapter.id === id);

/** The short chapters' first moves and the measured figures were made with this edition. */
const EDITION = 1;

/** A chapter's table, with the deck that a short chapter's first rounds were played against. */
export const tableOf = ({ seed, difficulty, pool, twists }: Terms): Setup =>
  dealGame({ seed, edition: EDITION, difficulty, pool, ...(twists && { twists }) });
