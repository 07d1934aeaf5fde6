/** Days by the player's own calendar, written as 2026-12-25. */
export function dayOf(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const DAY_MS = 24 * 60 * 60 * 1000;

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Shared by everyone on that date, so its form never changes. */
export const seedOfDay = (day: string): string => `day-${day}`;

export const dayOfSeed = (seed = ''): string | undefined => /^day-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
