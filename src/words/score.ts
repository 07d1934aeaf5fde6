import type { ScoreLine, Winner } from '../engine';

export const LINE_NAMES: Record<ScoreLine, string> = {
  track: 'VP track',
  actionChoiceTile: 'Action Choice tile',
  employees: 'Standing employees',
  departments: 'Departments',
  tabs: 'Project tabs',
  connections: 'Connections',
  cities: 'Cities',
  donations: 'Donations',
  bonuses: 'Department bonuses',
  cards: 'Action cards',
  transport: 'Last spaces',
  adjustments: 'Adjustments',
};

export const WINNER_WORDS: Record<Winner, string> = {
  you: 'You win',
  andrew: 'Andrew wins',
  shared: 'A shared victory',
};
