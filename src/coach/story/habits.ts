import type { Theme } from '../lessons/themes';

/** Ways of playing that show in the moves themselves. */
export const CAUSES = [
  'unpaidStaff',
  'passedGifts',
  'unlinkedCities',
  'lateTransport',
  'thinTabs',
  'stayedHome',
  'leftAway',
  'wrongRegion',
  'longWalks',
  'busiestAction',
] as const;
export type Cause = (typeof CAUSES)[number];

/** Parts of the economy that fell short, for whatever reason. */
export const SHORTFALLS = [
  'littleStudy',
  'fewIncomes',
  'fewBuilds',
  'slowNetwork',
  'littleVp',
  'fewGifts',
  'poorGifts',
  'fewDepartments',
] as const;
export type Shortfall = (typeof SHORTFALLS)[number];

/** Stored summaries hold these ids. */
export const HABITS = [...CAUSES, ...SHORTFALLS] as const;
export type Habit = Cause | Shortfall;

/** The puzzles that work on each. */
export const HABIT_THEMES: Record<Habit, Theme> = {
  unpaidStaff: 'staff',
  passedGifts: 'donations',
  unlinkedCities: 'network',
  lateTransport: 'study',
  thinTabs: 'study',
  stayedHome: 'missions',
  leftAway: 'missions',
  wrongRegion: 'missions',
  longWalks: 'staff',
  busiestAction: 'andrew',
  littleStudy: 'study',
  fewIncomes: 'missions',
  fewBuilds: 'building',
  slowNetwork: 'network',
  littleVp: 'missions',
  fewGifts: 'donations',
  poorGifts: 'donations',
  fewDepartments: 'building',
};
