import type { Figures } from '../figures';
import { andrewScores, cards, difficulty, vpCards } from './andrew';
import { company, departments, tabs } from './company';
import { cities, connectionTable, routes, tracks } from './map';
import { timelineEnd, timelineTiles } from './timeline';

/** Saved games replay with these figures, so a correction is a new edition and never an edit here. */
export const firstEdition: Figures = {
  edition: 1,
  difficulty,
  opening: { money: 12, goods: 4, employees: 5, vp: 0, moves: 6 },
  donationPrice: { step: 5, surcharge: 0 },
  vpCards,
  andrewScores,
  cards,
  connectionTable,
  timelineTiles,
  timelineEnd,
  tracks,
  tabs,
  company,
  departments,
  cities,
  routes,
};
