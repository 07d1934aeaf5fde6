import { t } from '@lingui/core/macro';
import type { Theme } from '../../coach/lessons/themes';

export const THEME_NAMES: Record<Theme, string> = {
  missions: t({ message: 'Missions and income', context: 'theme of a lesson' }),
  andrew: t({ message: 'Reading Andrew', context: 'theme of a lesson' }),
  network: t({ message: 'The network', context: 'theme of a lesson' }),
  building: t({ message: 'Ready to build', context: 'theme of a lesson' }),
  staff: t({ message: 'Staffing', context: 'theme of a lesson' }),
  study: t({ message: 'Study', context: 'theme of a lesson' }),
  donations: t({ message: 'Donations', context: 'theme of a lesson' }),
  endgame: t({ message: 'The last round', context: 'theme of a lesson' }),
};

export const THEME_LINES: Record<Theme, string> = {
  missions: t`Be where the income comes, and bring home the right number.`,
  andrew: t`Prepare for his call, and give his card little.`,
  network: t`Link the major cities, and lift the slowest region.`,
  building: t`Give every builder a disk and the goods for it.`,
  staff: t`Have people standing for the action that comes.`,
  study: t`Spend it all, where it pays soonest.`,
  donations: t`Have the money when the chance comes, and give well.`,
  endgame: t`One turn left, and a win to find.`,
};
