/** The cheapest ways across the map that the projects left on your tabs can make. */
import { holderOf } from '../board';
import { roomOf } from '../company/employees';
import { tabSpaces, waitingDisks } from '../company/tabs';
import { cityOf, editionOf, type City } from '../edition';
import { POLITICAL_LOBBYING, PROJECTS, type CityId, type Project } from '../ids';
import type { BuiltProject, Table } from '../state';
import { studyRun } from './runs';

export interface Route {
  /** Every city along the way, yours included. */
  cities: CityId[];
  projects: BuiltProject[];
  /** What it takes to reveal those of their disks that do not wait yet. */
  study: number;
}

const isYours = ({ you }: Table, id: CityId): boolean => you.projects.some(({ city }) => city === id);

/** The study that each further project of a tab takes in all, the next one first. */
const studyPrices = (table: Table, project: Project): number[] =>
  tabSpaces(table, project)
    .flatMap((space, index) => (space.project ? (studyRun(table, ['tab', project, index])?.study ?? 0) : []))
    .slice(table.you.tabs[project].built);

/** A city's free sites from the left, and the projects left on your tabs that could go on each. */
export function freeSites(table: Table, city: City): { site: number; projects: Project[] }[] {
  const unbuilt = PROJECTS.filter(
    (project) =>
      tabSpaces(table, project).filter((space) => space.project).length > table.you.tabs[project].built,
  );
  const anywhere = roomOf(table, POLITICAL_LOBBYING) !== undefined;
  return city.sites.flatMap((type, site) =>
    holderOf(table, city, site)
      ? []
      : { site, projects: unbuilt.filter((project) => anywhere || type === 'any' || type === project) },
  );
}

interface Trail extends Route {
  at: CityId;
  /** How many projects of each type it takes, in the order of `PROJECTS`. */
  counts: number[];
  stars: number;
}

const cheaperFirst = (a: Trail, b: Trail): number =>
  b.stars - a.stars || a.study - b.study || a.cities.length - b.cities.length;

/**
 * The route with the fewest builds from any of `starts` to each of `ends`, within your tabs and disks. Of equals it
 * takes the one with most stars, and then with least study. A route that `suits` refuses is given up.
 */
export function routesBetween(
  table: Table,
  starts: readonly CityId[],
  ends: readonly CityId[],
  suits: (route: Route) => boolean = () => true,
): Map<CityId, Route> {
  const edition = editionOf(table);
  const prices = PROJECTS.map((project) => studyPrices(table, project));
  const waiting = PROJECTS.map((project) => waitingDisks(table, project));
  const sites = new Map(edition.cities.map((city) => [city.id, freeSites(table, city)]));
  const total = (figures: number[]) => figures.reduce((sum, figure) => sum + figure, 0);

  function entering(trail: Omit<Trail, 'at'>, at: CityId): Trail[] {
    const cities = [...trail.cities, at];
    if (isYours(table, at)) return [{ ...trail, at, cities }];
    return PROJECTS.flatMap((project, type) => {
      const site = sites.get(at)?.find(({ projects }) => projects.includes(project))?.site;
      const counts = trail.counts.map((count, each) => count + Number(each === type));
      const study = total(counts.map((count, each) => count && (prices[each]?.[count - 1] ?? Infinity)));
      const disks = total(counts.map((count, each) => Math.max(0, count - (waiting[each] ?? 0))));
      if (site === undefined || study === Infinity || disks > table.you.disks) return [];
      const projects = [...trail.projects, { city: at, site, project }];
      return { at, cities, projects, study, counts, stars: trail.stars + cityOf(edition, at).vp };
    });
  }

  const routes = new Map<CityId, Route>();
  const reached = new Map<CityId, number[][]>();
  const nothing = { cities: [], projects: [], study: 0, counts: PROJECTS.map(() => 0), stars: 0 };
  /** A trail that came to the same city with no more of any project can go wherever this one could. */
  const isOutdone = ({ at, counts }: Trail) =>
    reached.get(at)?.some((other) => other.every((count, type) => count <= (counts[type] ?? 0)));

  let trails = starts.flatMap((id) => entering(nothing, id));
  for (let builds = 0; routes.size < ends.length && trails.length > 0; builds++) {
    const queue = trails.filter(({ projects }) => projects.length === builds).sort(cheaperFirst);
    trails = trails.filter(({ projects }) => projects.length > builds);
    for (let trail = queue.shift(); trail; trail = queue.shift()) {
      if (isOutdone(trail) || !suits(trail)) continue;
      const { at, cities, projects, study, counts } = trail;
      reached.set(at, [...(reached.get(at) ?? []), counts]);
      if (ends.includes(at) && !routes.has(at)) routes.set(at, { cities, projects, study });
      for (const id of cityOf(edition, at).neighbours.filter((each) => !cities.includes(each))) {
        // A city of yours costs nothing, so that trail is still the cheapest.
        if (isYours(table, id)) queue.unshift(...entering(trail, id));
        else trails.push(...entering(trail, id));
      }
    }
  }
  return routes;
}
