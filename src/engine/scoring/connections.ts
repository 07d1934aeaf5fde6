import { TERMS } from '../company/effects';
import { cityOf, type Edition } from '../edition';
import { LEVELS, must, type CityId, type Level, type Region } from '../ids';
import type { AndrewSheet, YourSheet } from './sheet';

/** One side's disks on the map and on the tracks. */
interface Holdings extends Pick<YourSheet, 'transport'> {
  projects: readonly { city: CityId }[];
}

/** Cities that each hold a disk of one side's, joined by routes, with two or more major cities among them. */
export interface Network {
  cities: CityId[];
  majors: CityId[];
  points: number;
  level: Level;
  /** The major cities' regions that are at that level, and so hold the network back. */
  slowest: Region[];
  vp: number;
}

const TOP_ROW = 5;

export const levelIn = (
  edition: Edition,
  { transport }: Pick<YourSheet, 'transport'>,
  region: Region,
): Level => must(edition.tracks[region][transport[region]], 'track space').level;

/** Only the Post Office can take a network past the table's last row. */
export function connectionVp(edition: Edition, points: number, level: Level): number {
  return (
    (edition.connectionTable[Math.min(points, TOP_ROW)]?.[level] ?? 0) +
    (points > TOP_ROW ? TERMS.postOffice.beyondTable : 0)
  );
}

/** Your cities, grouped by the routes that join them. */
export function linkedGroups(edition: Edition, { projects }: Pick<Holdings, 'projects'>): CityId[][] {
  const unvisited = new Set<CityId>();
  for (const { city } of projects) unvisited.add(city);
  const groups: CityId[][] = [];
  for (const start of unvisited) {
    unvisited.delete(start);
    const group = [start];
    for (const city of group) {
      for (const next of cityOf(edition, city).neighbours) if (unvisited.delete(next)) group.push(next);
    }
    groups.push(group);
  }
  return groups;
}

/** The network that scores most, when each has `extraPoints` more connection points than its cities give. */
export function bestNetwork(edition: Edition, you: Holdings, extraPoints = 0): Network | null {
  let best: Network | null = null;
  for (const cities of linkedGroups(edition, you)) {
    const majors = cities.map((id) => cityOf(edition, id)).filter((city) => city.size === 'major');
    if (majors.length < 2) continue;
    const points = majors.reduce((sum, city) => sum + (city.link ?? 0), extraPoints);
    const regions = [...new Set(majors.map((city) => city.region))];
    const level = must(
      LEVELS.find((level) => regions.some((region) => levelIn(edition, you, region) === level)),
      'level',
    );
    const vp = connectionVp(edition, points, level);
    if (best && best.vp >= vp) continue;
    const slowest = regions.filter((region) => levelIn(edition, you, region) === level);
    best = { cities, majors: majors.map((city) => city.id), points, level, slowest, vp };
  }
  return best;
}

/** The network that Andrew scores. He has one only under a twist. */
export const andrewNetwork = (
  edition: Edition,
  { cities, transport }: Pick<AndrewSheet, 'cities' | 'transport'>,
): Network | null =>
  edition.andrewScores.network
    ? bestNetwork(edition, { projects: cities.map((city) => ({ city })), transport })
    : null;
