/** What was put right about Andrew on the pad, as differences that can be laid over any round of his game. */
import { editionOf } from '../edition';
import { DONATIONS, recordOf, REGIONS, ROUNDS } from '../ids';
import type { AndrewSheet, Sheet } from '../scoring/sheet';

/** How many there are of each thing of his, by keys such as `city:chicago`. A correction may be negative. */
export type Tally = Record<string, number>;

export function tallyOf({ cards, departments, transport, cities, donations }: AndrewSheet): Tally {
  return sumOf(
    { tiles: departments },
    ...cards.map((count, pile) => ({ [`pile:${pile}`]: count })),
    ...REGIONS.map((region) => ({ [`track:${region}`]: transport[region] })),
    ...cities.map((city) => ({ [`city:${city}`]: 1 })),
    ...donations.map((donation) => ({ [`donation:${donation}`]: 1 })),
  );
}

/** What comes to 0 is left out. */
export function sumOf(...tallies: Tally[]): Tally {
  const sums = new Map<string, number>();
  for (const [key, count] of tallies.flatMap((tally) => Object.entries(tally)))
    sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries([...sums].filter(([, count]) => count !== 0));
}

/** Andrew's side of a sheet with these pieces, or with as many of them as can exist beside yours. */
export function andrewWith(sheet: Sheet, tally: Tally): AndrewSheet {
  const { vpCards, tracks, cities } = editionOf(sheet);
  const upTo = (most: number, key: string) => Math.max(0, Math.min(most, tally[key] ?? 0));
  let cardsLeft = ROUNDS;
  return {
    ...sheet.andrew,
    cards: vpCards.map((_, pile) => {
      const count = upTo(cardsLeft, `pile:${pile}`);
      cardsLeft -= count;
      return count;
    }),
    departments: upTo(Infinity, 'tiles'),
    transport: recordOf(REGIONS, (region) => upTo(tracks[region].length - 1, `track:${region}`)),
    cities: cities.flatMap(({ id, sites }) => {
      const yours = sheet.you.projects.filter(({ city }) => city === id).length;
      return Array.from({ length: upTo(sites.length - yours, `city:${id}`) }, () => id);
    }),
    donations: DONATIONS.filter((donation) => upTo(1, `donation:${donation}`) === 1),
  };
}
