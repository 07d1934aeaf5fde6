import { t } from '@lingui/core/macro';
import type { ScoreLine, Winner } from '../engine';

export const LINE_NAMES: Record<ScoreLine, string> = {
  track: t({ message: 'VP track', context: 'line of the score' }),
  actionChoiceTile: t({ message: 'Action Choice tile', context: 'line of the score' }),
  employees: t({ message: 'Standing employees', context: 'line of the score' }),
  departments: t({ message: 'Departments', context: 'line of the score' }),
  tabs: t({ message: 'Project tabs', context: 'line of the score' }),
  connections: t({ message: 'Connections', context: 'line of the score' }),
  cities: t({ message: 'Cities', context: 'line of the score' }),
  donations: t({ message: 'Donations', context: 'line of the score' }),
  bonuses: t({ message: 'Department bonuses', context: 'line of the score' }),
  cards: t({ message: 'Action cards', context: 'line of the score' }),
  transport: t({
    message: 'Last spaces',
    context: 'line of the score',
    comment: 'Andrew scores for each transport track on whose last space he stands.',
  }),
  adjustments: t({ message: 'Adjustments', context: 'line of the score' }),
};

export const WINNER_WORDS: Record<Winner, string> = {
  you: t`You win`,
  andrew: t`Andrew wins`,
  shared: t`A shared victory`,
};
