/** The challenge of the week. Everyone must draw the same one, so these lists and their order never change. */
import { dealGame, must, randomFrom, type Random, type Setup, type Twists } from '../engine';

/** Each of these changes what is worth doing. */
const SHAPES: readonly Twists[] = [
  { sides: { housing: 'B', industry: 'B' } },
  { sides: { commerce: 'B', public: 'B' } },
  { closedCities: ['denver', 'santa-fe'] },
  { closedCities: ['chicago'] },
  { closedCities: ['pittsburgh', 'kansas-city'] },
  { closedCities: ['new-orleans', 'st-louis'] },
  { closedDonations: ['rights-donations', 'rights-railroad', 'rights-industry', 'rights-housing-commerce'] },
  { closedDonations: ['health-east', 'health-midwest', 'health-west', 'health-towns'] },
  { departments: [{ id: 15, cell: 'a1' }] },
  { departments: [{ id: 10, cell: 'c3' }] },
];

/** Each of these makes the game harder. */
const BURDENS: readonly Twists[] = [
  { money: -10 },
  { goods: -4 },
  { donationSurcharge: 3 },
  { andrewCards: [0, 2, 4, 7, 11] },
];

/** Half of all weeks have one of these as well. */
const EXTRAS: readonly Twists[] = [
  { andrewTile: 3 },
  { andrewNetwork: true },
  { andrewOpening: ['new-york', 'pittsburgh', 'st-louis'] },
];

const oneOf = (list: readonly Twists[], random: Random): Twists => must(list[random(list.length)], 'twist');

export const seedOfWeek = (week: string): string => `week-${week}`;

/** `week` is as ISO 8601 writes it: 2026-W53. */
export function weeklyChallenge(week: string): Setup {
  const seed = seedOfWeek(week);
  const random = randomFrom(`twists:${seed}`);
  const twists = {
    ...oneOf(SHAPES, random),
    ...oneOf(BURDENS, random),
    ...(random(2) === 1 && oneOf(EXTRAS, random)),
  };
  return dealGame({ seed, edition: 1, difficulty: 'normal', twists });
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** The ISO week of a day such as 2026-12-29. A week runs from Monday, and belongs to the year of its Thursday. */
export function weekOf(day: string): string {
  const date = new Date(day);
  const thursday = new Date(date.getTime() + (4 - (date.getUTCDay() || 7)) * DAY_MS);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}
