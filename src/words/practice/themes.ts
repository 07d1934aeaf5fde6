import type { Theme } from '../../coach/lessons/themes';

export const THEME_NAMES: Record<Theme, string> = {
  missions: 'Missions and income',
  andrew: 'Reading Andrew',
  network: 'The network',
  building: 'Ready to build',
  staff: 'Staffing',
  study: 'Study',
  donations: 'Donations',
  endgame: 'The last round',
};

export const THEME_LINES: Record<Theme, string> = {
  missions: 'Be where the income comes, and bring home the right number.',
  andrew: 'Prepare for his call, and give his card little.',
  network: 'Link the major cities, and lift the slowest region.',
  building: 'Give every builder a disk and the goods for it.',
  staff: 'Have people standing for the action that comes.',
  study: 'Spend it all, where it pays soonest.',
  donations: 'Have the money when the chance comes, and give well.',
  endgame: 'One turn left, and a win to find.',
};
