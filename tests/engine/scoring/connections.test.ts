import { describe, expect, test } from 'vitest';
import { scoreTable } from '../../../src/engine';
import { edition, position, projectsAt, scoreOf } from '../../support/arrange';

const NEW_YORK_CHICAGO = ['new-york', 'pittsburgh', 'chicago'];
const CHICAGO_NEW_ORLEANS = ['chicago', 'st-louis', 'memphis', 'new-orleans'];
const SAN_FRANCISCO_CHICAGO = ['san-francisco', 'reno', 'salt-lake-city', 'denver', 'omaha', 'chicago'];
const SAN_FRANCISCO_NEW_ORLEANS = [
  'san-francisco',
  'los-angeles',
  'phoenix',
  'el-paso',
  'san-antonio',
  'houston',
  'new-orleans',
];

const CART = {};
const STAGECOACH = { west: 1, midwest: 1, east: 0, south: 1 };
const RAILROAD = { west: 3, midwest: 2, east: 1, south: 2 };

const connections = (cities, transport) =>
  scoreOf({ projects: projectsAt(...new Set(cities)), transport }).you.lines.connections;

describe('connections between major cities', () => {
  test('the major cities are San Francisco, with 2 connection points, and Chicago, New York and New Orleans, with 1', () => {
    const majors = edition.cities
      .filter(({ size }) => size === 'major')
      .map(({ name, link }) => [name, link]);
    expect(Object.fromEntries(majors)).toEqual({
      'San Francisco': 2,
      Chicago: 1,
      'New York': 1,
      'New Orleans': 1,
    });
  });

  test.each([
    [2, [3, 6, 9], NEW_YORK_CHICAGO],
    [3, [6, 12, 18], SAN_FRANCISCO_CHICAGO],
    [3, [6, 12, 18], [...NEW_YORK_CHICAGO, ...CHICAGO_NEW_ORLEANS]],
    [4, [12, 18, 27], [...NEW_YORK_CHICAGO, ...SAN_FRANCISCO_CHICAGO]],
    [5, [18, 24, 36], [...NEW_YORK_CHICAGO, ...CHICAGO_NEW_ORLEANS, ...SAN_FRANCISCO_CHICAGO]],
  ])('%i connection points score %j by Cart, Stagecoach and Railroad', (_, row, cities) => {
    expect([CART, STAGECOACH, RAILROAD].map((transport) => connections(cities, transport))).toEqual(row);
  });

  test('one major city scores nothing, even San Francisco with its 2 points', () => {
    expect(connections(SAN_FRANCISCO_CHICAGO.slice(0, -1), RAILROAD)).toBe(0);
  });

  test('the chain must be continuous', () => {
    expect(connections(['new-york', 'chicago'], RAILROAD)).toBe(0);
  });

  test("only your own disks make the chain: Andrew's and neutral ones do not", () => {
    const state = position({
      you: { projects: projectsAt('new-york', 'chicago') },
      disks: { pittsburgh: ['andrew', 'neutral'] },
    });
    expect(scoreTable(state).you.lines.connections).toBe(0);
  });

  test("the level is your lowest among the major cities' regions", () => {
    expect(connections(NEW_YORK_CHICAGO, { east: 4, midwest: 1 })).toBe(6);
    expect(connections(NEW_YORK_CHICAGO, { east: 0, midwest: 4 })).toBe(6);
  });

  test('the regions of the towns between do not count', () => {
    const throughTheSouth = ['new-york', 'washington', 'atlanta', 'memphis', 'st-louis', 'chicago'];
    expect(connections(throughTheSouth, { east: 1, midwest: 2, south: 0 })).toBe(9);
  });

  test('of two separate networks only the better scores, whichever has more points', () => {
    const both = [...SAN_FRANCISCO_NEW_ORLEANS, ...NEW_YORK_CHICAGO];
    for (const cities of [both, both.toReversed()]) {
      expect(connections(cities, RAILROAD)).toBe(18);
      expect(connections(cities, { east: 1, midwest: 2 })).toBe(9);
    }
  });

  test('a city counts once, however many routes reach it or disks it holds', () => {
    const projects = projectsAt(...NEW_YORK_CHICAGO, 'new-york', 'albany', 'washington');
    expect(scoreOf({ projects, transport: RAILROAD }).you.lines.connections).toBe(9);
  });

  test('a linked city cannot be left out to avoid a slow region', () => {
    const transport = { east: 1, midwest: 2, south: 0 };
    expect(connections(NEW_YORK_CHICAGO, transport)).toBe(9);
    expect(connections([...NEW_YORK_CHICAGO, ...CHICAGO_NEW_ORLEANS], transport)).toBe(6);
  });
});

describe('28 Post Office', () => {
  const lines = (cities, transport, staffed = true) => {
    const departments = [{ id: 28, cell: 'a1', staffed }];
    const { connections, bonuses } = scoreOf({
      departments,
      projects: projectsAt(...new Set(cities)),
      transport,
    }).you.lines;
    return [connections, bonuses];
  };

  test('staffed, it gives a network 1 more connection point, and the gain is a bonus', () => {
    expect(lines(NEW_YORK_CHICAGO, RAILROAD)).toEqual([9, 9]);
    expect(lines(NEW_YORK_CHICAGO, RAILROAD, false)).toEqual([9, 0]);
  });

  test('a sixth point adds 9 VP to the row for 5, at any level', () => {
    const all = [...NEW_YORK_CHICAGO, ...CHICAGO_NEW_ORLEANS, ...SAN_FRANCISCO_CHICAGO];
    expect([lines(all, CART), lines(all, RAILROAD)]).toEqual([
      [18, 9],
      [36, 9],
    ]);
  });

  test('it makes no network of one major city', () => {
    expect(lines(['san-francisco', 'reno'], RAILROAD)).toEqual([0, 0]);
  });
});
