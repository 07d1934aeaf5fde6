/** The ways to make your network worth more. */
import { andrewActs } from '../andrew/turn';
import { TERMS } from '../company/effects';
import { isStaffed } from '../company/employees';
import { withDeck } from '../copy';
import { cityOf, editionOf } from '../edition';
import { LEVELS, POST_OFFICE, recordOf, REGIONS, type CityId, type Level, type Region } from '../ids';
import { bestNetwork, type Network } from '../scoring/connections';
import type { BuiltProject, Table, You } from '../state';
import { cardsToCome } from './cases';
import { roomInRounds } from './reach';
import { freeSites, routesBetween, type Route } from './routes';
import { studyRun } from './runs';

/** The fewest builds that link a major city, within your tabs, your disks and the rounds left. */
export interface LinkPlan {
  /** None when it grows your network; otherwise the major city at the other end. */
  from: CityId | null;
  to: CityId;
  /** Every city along the way, yours included. */
  route: CityId[];
  builds: BuiltProject[];
  /** What it takes to reveal those of their disks that do not wait yet. */
  study: number;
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
  /** The major cities to which the free sites, your tabs and your disks leave no way. */
  cutOff: CityId[];
  /** Those to which there is a way, but no time. */
  tooLate: CityId[];
  lifts: LiftPlan[];
}

const networkWith = (table: Table, change: Partial<Pick<You, 'projects' | 'transport'>> = {}) =>
  bestNetwork(
    editionOf(table),
    { ...table.you, ...change },
    isStaffed(table, POST_OFFICE) ? TERMS.postOffice.points : 0,
  );

/** How many of the cards to come would leave you no site in a city. */
function cardsBlocking(table: Table, id: CityId): number {
  const city = cityOf(editionOf(table), id);
  const building = cardsToCome(table).filter(({ construction }) => construction.includes(id));
  return building.filter((card) => {
    const after = withDeck(table, []);
    andrewActs(after, card, 'construction', false, undefined);
    return freeSites(after, city).every(({ projects }) => projects.length === 0);
  }).length;
}

function spaceAt(table: Table, region: Region, level: Level): number {
  const reaches = editionOf(table).tracks[region].findIndex(
    (space) => LEVELS.indexOf(space.level) >= LEVELS.indexOf(level),
  );
  return Math.max(reaches, table.you.transport[region]);
}

const transportAt = (table: Table, level: Level) =>
  recordOf(REGIONS, (region) => spaceAt(table, region, level));

function linkPlan(table: Table, from: CityId | null, to: CityId, route: Route): LinkPlan {
  const { cities, projects: builds, study } = route;
  const projects = [...table.you.projects, ...builds];
  const gainAt = (transport: You['transport']) =>
    (networkWith(table, { projects, transport })?.vp ?? 0) - (networkWith(table)?.vp ?? 0);
  return {
    from,
    to,
    route: cities,
    builds,
    study,
    gain: gainAt(table.you.transport),
    gainByRail: gainAt(transportAt(table, 'railroad')),
    blockable: builds
      .map(({ city }) => ({ city, cards: cardsBlocking(table, city) }))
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
  const fits = roomInRounds(table);
  const inTime = ({ projects, study }: Route) => fits({ builds: projects.length, study });
  const further = editionOf(table)
    .cities.filter(({ id, size }) => size === 'major' && !network?.majors.includes(id))
    .map(({ id }) => id);
  const searches = (network ? [null] : further).map((from, index) => {
    const starts = from ? [from] : (network?.cities ?? []);
    const ends = further.slice(from ? index + 1 : 0);
    const ways = routesBetween(table, starts, ends);
    const timely = [...ways.values()].every(inTime)
      ? ways
      : routesBetween(table, starts, [...ways.keys()], inTime);
    return { from, ways, timely };
  });
  const links = searches.flatMap(({ from, timely }) =>
    [...timely].map(([to, route]) => linkPlan(table, from, to, route)),
  );
  const hasWay = (id: CityId) =>
    searches.some(({ from, ways }) => ways.has(id) || (from === id && ways.size > 0));
  return {
    network,
    links: links.sort((a, b) => a.builds.length - b.builds.length || b.gain - a.gain),
    cutOff: further.filter((id) => !hasWay(id)),
    tooLate: further.filter((id) => hasWay(id) && !links.some(({ from, to }) => id === from || id === to)),
    lifts: network ? liftPlans(table, network).filter(({ study }) => fits({ builds: 0, study })) : [],
  };
}
