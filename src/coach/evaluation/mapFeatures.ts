/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/** The map, summed up. A search changes it seldom, so a summary is kept while the sites stay the same. */
import { editionOf, PROJECTS, REGIONS, type Project, type Table } from '../../engine';
import { BLOCKED, linkDistances, linkMapOf, type LinkGoal, type LinkMap } from './links';
import { perEdition } from './perEdition';

export interface MapSummary {
  cityVp: number;
  andrewVp: number;
  /** Your projects, and the free towns that pay transport income, by `REGIONS`. */
  regions: number[];
  payingTowns: number[];
  /** Free sites, by `PROJECTS`. */
  sitesLeft: number[];
  /** A bit for each city with no free site. */
  full: number;
  towns: number;
  /** For each project type in turn, the VP of its `BEST_SITES` best free sites. */
  bestSites: number[];
  goals: LinkGoal[];
  /** For each goal, roughly the projects still needed. It is 0 only when the cities are joined. */
  distances: number[];
}

export const BEST_SITES = 3;
/** A city with only dearer sites left is further off than one that any cheap project would enter. */
const EFFORT: Record<Project | 'any', number> = {
  any: 1,
  housing: 1,
  commerce: 1,
  industry: 1.25,
  public: 1.75,
};
const MOST_REMEMBERED = 4096;

interface MapFigures {
  links: LinkMap;
  cost: Float64Array;
  regions: number[];
  sites: { project: number; effort: number }[];
  distances: Map<number, number[]>;
}

const mapFiguresOf = perEdition((edition): MapFigures => ({
  links: linkMapOf(edition),
  cost: new Float64Array(edition.cities.length),
  regions: edition.cities.map((city) => REGIONS.indexOf(city.region)),
  sites: edition.cities.flatMap((city) =>
    city.sites.map((kind) => ({
      project: kind === 'any' ? -1 : PROJECTS.indexOf(kind),
      effort: EFFORT[kind],
    })),
  ),
  distances: new Map(),
}));

function offerSite(best: number[], project: number, vp: number): void {
  for (let index = project * BEST_SITES; index < (project + 1) * BEST_SITES; index++) {
    const held = best[index]!;
    if (vp <= held) continue;
    best[index] = vp;
    vp = held;
  }
}

export function readMap(table: Table): MapSummary {
  const edition = editionOf(table);
  const figures = mapFiguresOf(table);
  const regions = [0, 0, 0, 0];
  const payingTowns = [0, 0, 0, 0];
  const sitesLeft = [0, 0, 0, 0];
  const bestSites = new Array<number>(PROJECTS.length * BEST_SITES).fill(0);
  let cityVp = 0,
    andrewVp = 0,
    towns = 0,
    full = 0,
    high = 0,
    low = 0;
  for (const city of edition.cities) {
    const region = figures.regions[city.index]!;
    let cost = BLOCKED;
    let open = false;
    for (let site = city.firstSite; site < city.firstSite + city.sites.length; site++) {
      const holder = table.sites[site];
      if (holder === 'you') {
        cost = 0;
        cityVp += city.vp;
        regions[region]!++;
        if (city.size === 'small') towns++;
      } else if (holder === 'andrew') andrewVp += city.vp;
      else if (!holder) {
        const { project, effort } = figures.sites[site]!;
        cost = Math.min(cost, effort);
        open = true;
        if (city.paysTransport) payingTowns[region]!++;
        if (project < 0) continue;
        offerSite(bestSites, project, city.vp);
        sitesLeft[project]!++;
      }
    }
    if (!open) full |= 1 << city.index;
    figures.cost[city.index] = cost;
    high = Math.imul(high ^ (high >>> 15) ^ (cost * 4), 0x85ebca6b) + 1;
    low = Math.imul(low ^ (low >>> 13) ^ (cost * 4), 0xc2b2ae35) + 1;
  }
  const key = (high >>> 0) * 2 ** 21 + (low >>> 11);
  let distances = figures.distances.get(key);
  if (!distances) {
    if (figures.distances.size >= MOST_REMEMBERED) figures.distances.clear();
    figures.distances.set(key, (distances = linkDistances(figures.links, figures.cost)));
  }
  return {
    cityVp,
    andrewVp,
    regions,
    payingTowns,
    sitesLeft,
    full,
    towns,
    bestSites,
    goals: figures.links.goals,
    distances,
  };
}
