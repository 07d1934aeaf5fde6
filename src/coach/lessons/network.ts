/** Reasons about linking major cities, and the study that the map needs. */
import {
  ACTIONS,
  eventAt,
  eventsReached,
  ROW_LENGTH,
  type Region,
  bestNetwork,
  connectionVp,
  editionOf,
  LEVELS,
  REGIONS,
  ROUNDS,
  type CityId,
  type Table,
} from '../../engine';
import { linkMetric } from '../planMetrics';
import { eventsOf, payIn, roughVp, weightiest, type Detector } from './contrast';

const networkOf = (table: Table) => bestNetwork(editionOf(table), table.you);

const slowRegion: Detector = {
  explains: ['study', 'action'],
  find({ yours, better }) {
    const network = networkOf(yours.end);
    const next = network && LEVELS[LEVELS.indexOf(network.level) + 1];
    const [region, ...others] = network?.slowest ?? [];
    if (!network || !next || !region || others.length > 0) return;
    const steps = better.end.you.transport[region] - yours.end.you.transport[region];
    if (steps <= 0) return;
    const { level, vp, points } = network;
    const lifted = connectionVp(editionOf(yours.end), points, next);
    const done = networkOf(better.end)?.level !== level;
    return {
      kind: 'slowRegion',
      region,
      level,
      vp,
      lifted,
      weight: (lifted - vp) * (done ? 1 : 0.5),
    };
  },
};

/** Those of some cities that a network needs. The others only hang from it, or double a way that it has. */
function neededOf(table: Table, cities: readonly CityId[]): CityId[] {
  const vp = networkOf(table)?.vp;
  let left = table;
  return cities.filter((id) => {
    const projects = left.you.projects.filter(({ city }) => city !== id);
    const without = { ...left, you: { ...left.you, projects } };
    const needed = networkOf(without)?.vp !== vp;
    if (!needed) left = without;
    return needed;
  });
}

const openLink: Detector = {
  explains: ['department', 'action'],
  find({ yours, better }) {
    const [ours, theirs] = [networkOf(yours.end), networkOf(better.end)];
    const weight = (theirs?.vp ?? 0) - (ours?.vp ?? 0);
    if (!theirs || weight <= 0 || theirs.points <= (ours?.points ?? 0)) return;
    const added = theirs.cities.filter((id) => !yours.end.you.projects.some(({ city }) => city === id));
    const through = neededOf(better.end, added);
    if (through.length === 0) return;
    return {
      kind: 'openLink',
      through,
      majors: theirs.majors,
      yours: ours?.vp ?? 0,
      better: theirs.vp,
      weight: weight + 3,
    };
  },
};

/** After the setup, a link further off than this is not yet a plan. */
const WITHIN_SIGHT = 7;

const offRoute: Detector = {
  explains: ['department', 'housing'],
  find({ yours, better }) {
    const built = eventsOf(yours, 'projectBuilt').length;
    if (built === 0 || built < eventsOf(better, 'projectBuilt').length || better.end.round >= ROUNDS - 2)
      return;
    const link = linkMetric(better.end);
    const [ours, theirs, subject] = [link.read(yours.end), link.read(better.end), link.subject(better.end)];
    if (
      subject.kind !== 'link' ||
      link.price === 0 ||
      ours <= theirs ||
      (theirs > WITHIN_SIGHT && better.end.round > 0)
    )
      return;
    const blocked = ours === subject.blocked;
    const weight = Math.min(8, 4 * (ours - theirs));
    return { kind: 'offRoute', majors: subject.cities, blocked, yours: ours, better: theirs, weight };
  },
};

const idleStudy: Detector = {
  explains: ['study'],
  find({ yours, better }) {
    const weight = yours.idleStudy - better.idleStudy;
    if (weight < 2) return;
    return { kind: 'idleStudy', lost: yours.idleStudy, weight: 1.5 * weight };
  },
};

function incomesLeft(table: Table, region: Region): number {
  let count = 0;
  for (const row of ACTIONS)
    for (let index = eventsReached(table, row); index < ROW_LENGTH; index++)
      if (eventAt(table, row, index).income === region) count++;
  return count;
}

const poorTransport: Detector = {
  explains: ['study', 'action'],
  find({ yours, better }) {
    const tracks = REGIONS.map((region) => {
      const [ours, theirs] = [payIn(yours.end, region), payIn(better.end, region)];
      const [incomes, waiting] = [incomesLeft(better.end, region), better.end.you.missions[region]];
      const weight = incomes && (incomes + 1.5 * waiting) * (roughVp(theirs) - roughVp(ours));
      return {
        kind: 'poorTransport' as const,
        region,
        waiting,
        incomes,
        yours: ours,
        better: theirs,
        weight,
      };
    });
    return weightiest(
      tracks.filter(({ region }) => better.end.you.transport[region] > yours.end.you.transport[region]),
    );
  },
};

export const NETWORK_DETECTORS = [slowRegion, openLink, offRoute, idleStudy, poorTransport];
