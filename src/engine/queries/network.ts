/** The ways to make your network worth more. */
import { holderOf } from '../board';
import { TERMS } from '../company/effects';
import { isStaffed, roomOf } from '../company/employees';
import { tabSpaces, waitingDisks } from '../company/tabs';
import { cityOf, editionOf, type City } from '../edition';
import {
  LEVELS,
  POLITICAL_LOBBYING,
  POST_OFFICE,
  PROJECTS,
  recordOf,
  REGIONS,
  type CityId,
  type Level,
  type Region,
} from '../ids';
import { bestNetwork, type Network } from '../scoring/connections';
import type { Table, You } from '../state';
import { cardsToCome } from './ahead';
import { studyRun } from './runs';

/** The fewest builds that link a major city. */
export interface LinkPlan {
  /** None when it grows your network; otherwise the major city at the other end. */
  from: CityId | null;
  to: CityId;
  /** Every city along the way, yours included. */
  route: CityId[];
  builds: CityId[];
  /** A site that would do in each of those. */
  sites: number[];
  /** What it adds to your network's VP. A slow region can make that negative. */
  gain: number;
  /** The same once all its regions have the Railroad. */
  gainByRail: number;
  /** The builds that one card of Andrew's could shut you out of, and how many cards could. */
  blockable: { city: CityId; cards: number }[];
}

/** The least study that brings every region of your network up to a level. */
export interface LiftPlan {
  level: Level;
  regions: { region: Region; space: number; study: number }[];
  study: number;
  gain: number;
}

export interface NetworkPlans {
  /** With a staffed Post Office's point, like every gain. */
  network: Network | null;
  /** The fewest builds first. */
  links: LinkPlan[];
  /** The major cities that nothing can link any more. */
  cutOff: CityId[];
  lifts: LiftPlan[];
}

const networkWith = (table: Table, change: Partial<Pick<You, 'projects' | 'transport'>> = {}) =>
  bestNetwork(
    editionOf(table),
    { ...table.you, ...change },
    isStaffed(table, POST_OFFICE) ? TERMS.postOffice.points : 0,
  );

const isYours = ({ you }: Table, id: CityId): boolean => you.projects.some(({ city }) => city === id);

/** A city's free sites from the left, and whether a disk still on your tabs could go on each. */
function freeSites(table: Table, city: City): { site: number; usable: boolean }[] {
  const unbuilt = PROJECTS.filter(
    (project) =>
      tabSpaces(table, project).filter((space) => space.project).length > table.you.tabs[project].built,
  );
  const anywhere = roomOf(table, POLITICAL_LOBBYING) !== undefined;
  return city.sites.flatMap((type, site) =>
    holderOf(table, city, site)
      ? []
      : { site, usable: unbuilt.some((project) => anywhere || type === 'any' || type === project) },
  );
}

/** Of the sites that you could use, one for which a disk already waits, if there is one. */
function readiestSite(table: Table, city: City): number {
  const sites = freeSites(table, city).filter(({ usable }) => usable);
  const ready = sites.find(({ site }) =>
    PROJECTS.some((project) => project === city.sites[site] && waitingDisks(table, project) > 0),
  );
  return (ready ?? sites[0])?.site ?? 0;
}

/** Small enough that no number of stars outweighs a build. */
const STAR = 1 / 128;

/** The route with the fewest builds from any of `starts` to each city. Of equals, it takes the one with most stars. */
function routesFrom(table: Table, starts: readonly CityId[]): Map<CityId, CityId[]> {
  const edition = editionOf(table);
  function costOf(id: CityId): number {
    const city = cityOf(edition, id);
    if (isYours(table, id)) return 0;
    return freeSites(table, city).some(({ usable }) => usable) ? 1 - city.vp * STAR : Infinity;
  }
  const routes = new Map<CityId, CityId[]>();
  const queue = starts.map((id) => ({ id, cost: costOf(id), route: [id] }));
  for (;;) {
    const next = queue.sort((a, b) => a.cost - b.cost || a.route.length - b.route.length).shift();
    if (!next || next.cost === Infinity) return routes;
    if (routes.has(next.id)) continue;
    routes.set(next.id, next.route);
    for (const id of cityOf(edition, next.id).neighbours)
      if (!routes.has(id)) queue.push({ id, cost: next.cost + costOf(id), route: [...next.route, id] });
  }
}

/** Andrew fills a city from the left, so he shuts you out once he has passed its last site that you could use. */
function cardsBlocking(table: Table, id: CityId): number {
  const disks = freeSites(table, cityOf(editionOf(table), id)).findLastIndex(({ usable }) => usable) + 1;
  if (disks > table.andrew.disks) return 0;
  return cardsToCome(table).filter(
    ({ construction }) => construction.filter((city) => city === id).length >= disks,
  ).length;
}

function spaceAt(table: Table, region: Region, level: Level): number {
  const reaches = editionOf(table).tracks[region].findIndex(
    (space) => LEVELS.indexOf(space.level) >= LEVELS.indexOf(level),
  );
  return Math.max(reaches, table.you.transport[region]);
}

const transportAt = (table: Table, level: Level) =>
  recordOf(REGIONS, (region) => spaceAt(table, region, level));

function linkPlan(table: Table, from: CityId | null, to: CityId, route: CityId[]): LinkPlan {
  const builds = route.filter((city) => !isYours(table, city));
  const projects = [
    ...table.you.projects,
    ...builds.map((city) => ({ city, site: 0, project: PROJECTS[0] })),
  ];
  const gainAt = (transport: You['transport']) =>
    (networkWith(table, { projects, transport })?.vp ?? 0) - (networkWith(table)?.vp ?? 0);
  return {
    from,
    to,
    route,
    builds,
    sites: builds.map((city) => readiestSite(table, cityOf(editionOf(table), city))),
    gain: gainAt(table.you.transport),
    gainByRail: gainAt(transportAt(table, 'railroad')),
    blockable: builds
      .map((city) => ({ city, cards: cardsBlocking(table, city) }))
      .filter(({ cards }) => cards > 0),
  };
}

function liftPlans(table: Table, network: Network): LiftPlan[] {
  const crossed = new Set(network.majors.map((id) => cityOf(editionOf(table), id).region));
  return LEVELS.slice(LEVELS.indexOf(network.level) + 1).map((level) => {
    const transport = { ...table.you.transport };
    const regions = [...crossed].flatMap((region) => {
      const space = (transport[region] = spaceAt(table, region, level));
      const run = studyRun(table, ['track', region, space]);
      return run ? { region, space, study: run.study } : [];
    });
    const study = regions.reduce((sum, each) => sum + each.study, 0);
    return { level, regions, study, gain: (networkWith(table, { transport })?.vp ?? 0) - network.vp };
  });
}

/** With a network, a plan for each further major city. Without one, a plan for each pair of them. */
export function networkPlans(table: Table): NetworkPlans {
  const network = networkWith(table);
  const further = editionOf(table)
    .cities.filter(({ id, size }) => size === 'major' && !network?.majors.includes(id))
    .map(({ id }) => id);
  const links = (network ? [null] : further).flatMap((from, index) => {
    const routes = routesFrom(table, from ? [from] : (network?.cities ?? []));
    return further.slice(from ? index + 1 : 0).flatMap((to) => {
      const route = routes.get(to);
      return route ? linkPlan(table, from, to, route) : [];
    });
  });
  return {
    network,
    links: links.sort((a, b) => a.builds.length - b.builds.length || b.gain - a.gain),
    cutOff: further.filter((id) => !links.some(({ from, to }) => id === from || id === to)),
    lifts: network ? liftPlans(table, network) : [],
  };
}
