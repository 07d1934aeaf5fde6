import type { Theme } from '../../../coach/lessons/themes';
import type { GameRecord } from '../../../records';
import type { IconName } from '../../kit';
import { ROUTES } from '../../routes';

export const THEME_ICONS: Record<Theme, IconName> = {
  missions: 'mission',
  andrew: 'andrew',
  network: 'railroad',
  building: 'construction',
  staff: 'employees',
  study: 'study',
  donations: 'donation',
  endgame: 'vp',
};

/** A game that came in a link has no id, and is found in memory. */
export const retryRoute = ({ id }: GameRecord, round: number): string =>
  ROUTES.puzzles('retry', String(round), ...(id ? [id] : []));
