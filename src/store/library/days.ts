export { dayOfSeed, seedOfDay } from '../../records/naming';

/** Days by the player's own calendar, written as 2026-12-25. */
export function dayOf(date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const DAY_MS = 24 * 60 * 60 * 1000;

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Time zones run from 14 hours ahead of UTC to 12 behind. */
export function isDaySomewhere(day: string, moment: string): boolean {
  const hoursIn = (24 * (Date.parse(moment) - Date.parse(day))) / DAY_MS;
  return hoursIn >= -14 && hoursIn < 24 + 12;
}
