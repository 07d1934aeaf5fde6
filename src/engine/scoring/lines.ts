/** The lines of the score table. */
import type { Edition } from '../edition';

export const YOUR_LINES = [
  'track',
  'actionChoiceTile',
  'employees',
  'departments',
  'tabs',
  'connections',
  'cities',
  'donations',
  'bonuses',
] as const;
export const ANDREW_LINES = ['cards', 'departments', 'transport', 'cities', 'donations'] as const;
/** His lines when a twist lets him score a network. */
export const ALL_ANDREW_LINES = [
  'cards',
  'departments',
  'transport',
  'connections',
  'cities',
  'donations',
] as const;
export type YourLine = (typeof YOUR_LINES)[number];
export type AndrewLine = (typeof ANDREW_LINES)[number];
export type ScoreLine = YourLine | AndrewLine | 'adjustments';

/** The lines that Andrew has in a game with these figures. */
export const andrewLines = (edition: Edition): readonly (AndrewLine | 'connections')[] =>
  edition.andrewScores.network ? ALL_ANDREW_LINES : ANDREW_LINES;

/** Those of yours that a sheet may give as a total. The others are single numbers on every sheet. */
export const YOUR_TYPED_LINES = [
  'departments',
  'tabs',
  'connections',
  'cities',
  'donations',
  'bonuses',
] as const;
export type YourTypedLine = (typeof YOUR_TYPED_LINES)[number];
