import { describe, expect, test } from 'vitest';
import {
  andrewActs,
  bestNetwork,
  cardsToCome,
  copyState,
  LEVELS,
  linkedGroups,
  networkPlans,
  REGIONS,
  viewOf,
} from '../../../src/engine';
import plannerRoute from '../../fixtures/forecasts/planner-route.json';
import { CELL, edition, holders, play, position, projectsAt, staffed } from '../../support/arrange';
import { turnsOf } from '../../support/biased';

const citiesOf = (builds) => builds.map(({ city }) => city);
const MAJORS = edition.cities.filter(({ size }) => size === 'major').map(({ id }) => id);
const IDS = edition.cities.map(({ id }) => id);

/** A map on which most cities are yours or full, so that every set of the few open ones can be tried. */
function crowded(seed) {
  let draws = seed + 1;
  const below = (count) => (draws = (draws * 48271) % 2147483647) % count;
  const open = [...new Set(Array.from({ length: 9 }, () => IDS[below(IDS.length)]))];
  const yours = IDS.filter((id) => !open.includes(id) && below(4) > 0);
  const disks = Object.fromEntries(
    edition.cities.map(({ id, sites }) => [
      id,
      Array(open.includes(id) ? below(sites.length) : sites.length).fill('neutral'),
    ]),
  );
  const transport = Object.fromEntries(REGIONS.map((region) => [region, below(3)]));
  const rooms = seed % 3 === 0 ? { a3: staffed(16) } : {};
  return {
    open,
    yours,
    state: position({ disks, rooms, you: { projects: projectsAt(...yours), transport } }),
  };
}

const maps = Array.from({ length: 120 }, (_, seed) => crowded(seed));
const vpOf = ({ you }, change) => bestNetwork(edition, { ...you, ...change })?.vp ?? 0;

test('each link has the fewest builds of any set of open cities, and the gain that it scores', () => {
  const seen = { links: 0, pairs: 0, cutOff: 0 };
  for (const { open, yours, state } of maps) {
    const { network, links, cutOff } = networkPlans(state);
    const fewest = {};
    for (let bits = 0; bits < 2 ** open.length; bits++) {
      const builds = open.filter((_, index) => bits & (1 << index));
      for (const group of linkedGroups(edition, { projects: projectsAt(...yours, ...builds) })) {
        const majors = MAJORS.filter((id) => group.includes(id));
        const keys = !network
          ? majors.flatMap((from, index) => majors.slice(index + 1).map((to) => `${from} ${to}`))
          : majors
              .filter((id) => group.includes(network.majors[0]) && !network.majors.includes(id))
              .map((to) => `null ${to}`);
        for (const key of keys) fewest[key] = Math.min(fewest[key] ?? Infinity, builds.length);
      }
    }
    expect(Object.fromEntries(links.map(({ from, to, builds }) => [`${from} ${to}`, builds.length]))).toEqual(
      fewest,
    );
    for (const { from, to, builds, gain } of links) {
      const projects = projectsAt(...yours, ...citiesOf(builds));
      expect(linkedGroups(edition, { projects }).find((group) => group.includes(to))).toContain(
        from ?? network.majors[0],
      );
      expect(gain).toBe(vpOf(state, { projects }) - vpOf(state));
    }
    seen[network ? 'links' : 'pairs'] += links.length;
    seen.cutOff += cutOff.length;
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(20);
});

test('each lift has the least study of any advances that reach its level', () => {
  let lifted = 0;
  for (const { state } of maps.slice(0, 30)) {
    const { network, lifts } = networkPlans(state);
    if (!network) continue;
    const ready = { ...state, step: 'departments', turn: { ...state.turn, study: 99 } };
    const prices = REGIONS.map((region) => {
      const stops = [ready];
      while (stops.at(-1).you.transport[region] < 4)
        stops.push(play(stops.at(-1), { type: 'advanceTrack', region }));
      return stops.map(({ you, turn }) => ({ region, space: you.transport[region], study: 99 - turn.study }));
    });
    const ways = prices
      .reduce((all, stops) => all.flatMap((way) => stops.map((stop) => [...way, stop])), [[]])
      .map((way) => {
        const transport = Object.fromEntries(way.map(({ region, space }) => [region, space]));
        const { level } = bestNetwork(edition, { projects: projectsAt(...network.cities), transport });
        return {
          level,
          study: way.reduce((sum, { study }) => sum + study, 0),
          gain: vpOf(state, { transport }) - network.vp,
        };
      });
    const best = LEVELS.slice(LEVELS.indexOf(network.level) + 1).map(
      (level) => ways.filter((way) => way.level === level).sort((a, b) => a.study - b.study)[0],
    );
    expect(lifts).toMatchObject(best);
    lifted += lifts.length;
  }
  expect(lifted).toBeGreaterThan(10);
});

test('a link is blockable by exactly the cards that would fill one of its cities', () => {
  let blocked = 0;
  for (const { state } of maps.slice(0, 40))
    for (const { builds, blockable } of networkPlans(state).links) {
      const fills = (city) => (card) => {
        const after = copyState(state);
        andrewActs(after, card, 'construction', false, undefined);
        return holders(after, city).every(Boolean);
      };
      const counts = builds.map(({ city }) => ({
        city,
        cards: cardsToCome(state).filter(fills(city)).length,
      }));
      expect(blockable).toEqual(counts.filter(({ cards }) => cards > 0));
      blocked += blockable.length;
    }
  expect(blocked).toBeGreaterThan(10);
});

test('a slow region makes a further city a loss for now, and a staffed Post Office counts', () => {
  const you = {
    projects: projectsAt('chicago', 'pittsburgh', 'new-york'),
    transport: { midwest: 2, east: 1 },
  };
  const toNewOrleans = (rooms) =>
    networkPlans(position({ you, rooms })).links.find(({ to }) => to === 'new-orleans');
  expect(toNewOrleans({})).toMatchObject({
    builds: [{ city: 'washington' }, { city: 'atlanta' }, { city: 'new-orleans' }],
    gain: -3,
    gainByRail: 9,
  });
  expect(toNewOrleans({ a3: staffed(28) })).toMatchObject({ gain: -6, gainByRail: 9 });
});

test('a site is no way through once its tab has no project left', () => {
  const changes = { disks: { chicago: ['neutral', 'neutral', 'neutral', 'neutral'] } };
  expect(networkPlans(position(changes)).cutOff).toEqual([]);
  expect(networkPlans(position({ ...changes, you: { tabs: { public: { built: 9 } } } })).cutOff).toEqual([
    'chicago',
  ]);
});

test('a plan points at a site for which a disk waits, before one that needs study', () => {
  const you = { projects: projectsAt('chicago', 'pittsburgh', 'new-york'), tabs: { housing: { built: 0 } } };
  const { builds } = networkPlans(position({ you })).links.find(({ to }) => to === 'new-orleans');
  // Washington's sites are Public, Housing and Public.
  expect(builds[0]).toEqual({ city: 'washington', site: 1, project: 'housing' });
});

test('five builds to San Francisco are no plan with four projects left', () => {
  const state = [...turnsOf({ setup: plannerRoute, moves: plannerRoute.moves })].at(-1).after;
  const { links, cutOff } = networkPlans(viewOf(state));
  expect(links.map(({ to }) => to)).not.toContain('san-francisco');
  expect(cutOff).toContain('san-francisco');
});

describe('three builds to New Orleans, with a disk waiting for each', () => {
  const plansWith = ({ you, ...changes }) =>
    networkPlans(
      position({
        you: {
          projects: projectsAt('chicago', 'pittsburgh', 'new-york'),
          tabs: { housing: { space: 4 } },
          ...you,
        },
        ...changes,
      }),
    );
  const builders = (standing) => ({ rooms: { [CELL.construction]: { standing } } });

  test.each([
    ['three builders in the last round but one', true, { round: 19, ...builders(0b111) }],
    ['one builder in the last round but one', true, { round: 19, ...builders(0b1) }],
    [
      'one builder, once that round has another action',
      false,
      { round: 19, step: 'event', turn: { action: 'research', row: 'research' }, ...builders(0b1) },
    ],
    [
      'three builders after the last Departments step',
      false,
      { round: 20, step: 'activation', ...builders(0b111) },
    ],
  ])('%s: in time is %s', (_, inTime, changes) => {
    const { links, tooLate } = plansWith(changes);
    expect(links.some(({ to }) => to === 'new-orleans')).toBe(inTime);
    expect(tooLate.includes('new-orleans')).toBe(!inTime);
  });

  test('with no disk to spare, only those that wait can be planned with', () => {
    const tabs = {
      housing: { space: 0, built: 1 },
      commerce: { space: 0, built: 0 },
      industry: { space: 0, built: 0 },
    };
    expect(plansWith({ you: { tabs, disks: 0 } }).cutOff).toContain('new-orleans');
    expect(plansWith({ you: { tabs, disks: 1 } }).cutOff).not.toContain('new-orleans');
  });
});

test('no lift is offered when no study can come any more', () => {
  const you = { projects: projectsAt('chicago', 'pittsburgh', 'new-york') };
  expect(networkPlans(position({ you })).lifts).toHaveLength(2);
  expect(networkPlans(position({ you, round: 20, step: 'activation' })).lifts).toEqual([]);
});
