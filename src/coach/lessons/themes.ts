/** What lessons and puzzles are grouped by. Stored progress holds these ids. */
export const THEMES = [
  'missions',
  'andrew',
  'network',
  'building',
  'staff',
  'study',
  'donations',
  'endgame',
] as const;
export type Theme = (typeof THEMES)[number];

export const isTheme = (value: unknown): value is Theme => THEMES.some((theme) => theme === value);
