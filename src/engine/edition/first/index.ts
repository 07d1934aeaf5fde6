import type { Figures } from '../figures';
import { cards, difficulty, vpCards } from './andrew';
import { company, departments, tabs } from './company';
import { cities, connectionTable, routes, tracks } from './map';
import { timelineEnd, timelineTiles } from './timeline';

/** Saved games replay with these figures, so a correction is a new edition and never an edit here. */
export const firstEdition: Figures = {
  edition: 1,
  difficulty,
  vpCards,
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
