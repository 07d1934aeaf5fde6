/** Connections and Welfare payments against slow answers that share no code with the engine's. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edition, projectsAt, scoreOf } from '../../support/arrange';

const upTo = (max) => fc.integer({ min: 0, max });
const range = (most) => Array.from({ length: most + 1 }, (_, index) => index);

const TABLE = { 2: [3, 6, 9], 3: [6, 12, 18], 4: [12, 18, 27], 5: [18, 24, 36], 6: [27, 33, 45] };
const MAJORS = {
  'san-francisco': ['west', 2],
  chicago: ['midwest', 1],
  'new-york': ['east', 1],
  'new-orleans': ['south', 1],
};

function slowConnections(cities, transport, extra) {
  const scores = Object.keys(MAJORS)
    .filter((major) => cities.includes(major))
    .map((start) => {
      const reached = new Set([start]);
      for (let pass = 0; pass < cities.length; pass++) {
        for (const route of edition.routes) {
          if (route.every((city) => cities.includes(city)) && route.some((city) => reached.has(city)))
            route.forEach((city) => reached.add(city));
        }
      }
      const majors = [...reached].filter((city) => city in MAJORS).map((city) => MAJORS[city]);
      if (majors.length < 2) return 0;
      const levels = majors.map(([region]) =>
        ['cart', 'stagecoach', 'railroad'].indexOf(edition.tracks[region][transport[region]].level),
      );
      return TABLE[majors.reduce((points, [, link]) => points + link, extra)][Math.min(...levels)];
    });
  return Math.max(0, ...scores);
}

test('connections, with and without the Post Office, agree with a brute-force answer', () => {
  const met = new Set();
  const map = fc.shuffledSubarray(
    edition.cities.map(({ id }) => id),
    { minLength: 12 },
  );
  const tracks = fc.record({ west: upTo(4), midwest: upTo(4), east: upTo(4), south: upTo(4) });
  fc.assert(
    fc.property(map, tracks, (cities, transport) => {
      const departments = [{ id: 28, cell: 'a1', staffed: true }];
      const { connections, bonuses } = scoreOf({ projects: projectsAt(...cities), transport, departments })
        .you.lines;
      met.add(connections);
      expect([connections, connections + bonuses]).toEqual(
        [0, 1].map((extra) => slowConnections(cities, transport, extra)),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect([...met].sort((a, b) => a - b)).toEqual([0, 3, 6, 9, 12, 18, 24, 27, 36]);
});

const PAYING = ['welfare-goods', 'welfare-money', 'welfare-both'];

/** Every legal set of payments from a purse, with what it scores and leaves. */
function slowPayments(held, limit, money, goods) {
  const counts = (donation, each) => range(held.includes(donation) ? Math.ceil(limit / each) : 0);
  const ways = [];
  for (const byGoods of counts('welfare-goods', 2))
    for (const byMoney of counts('welfare-money', 2))
      for (const byBoth of counts('welfare-both', 4))
        ways.push({
          vp: Math.min(limit, 2 * byGoods) + Math.min(limit, 2 * byMoney) + Math.min(limit, 4 * byBoth),
          money: money - 5 * (byMoney + byBoth),
          goods: goods - byGoods - byBoth,
        });
  return ways.filter((way) => way.money >= 0 && way.goods >= 0);
}

const mostVp = (ways) => ways.reduce((most, { vp }) => Math.max(most, vp), 0);

function slowWelfare({ money, goods, yours, his, caps }) {
  const ways = range(goods).flatMap((sold) => slowPayments(yours, 12 + 3 * caps, money + sold, goods - sold));
  const best = mostVp(ways);
  return [
    best,
    Math.min(
      ...ways
        .filter(({ vp }) => vp === best)
        .map((left) => mostVp(slowPayments(his, 12, left.money, left.goods))),
    ),
  ];
}

test('Welfare payments agree with a brute-force answer, and are paid from what you have', () => {
  const sheet = fc.record({
    money: fc.oneof(upTo(20), upTo(120)),
    goods: fc.oneof(upTo(8), upTo(40)),
    yours: fc.shuffledSubarray(PAYING),
    his: fc.shuffledSubarray(PAYING),
    caps: upTo(4),
  });
  fc.assert(
    fc.property(sheet, (drawn) => {
      const { money, goods, yours, his, caps } = drawn;
      const tabs = Object.fromEntries(
        Object.keys(edition.tabs)
          .slice(0, caps)
          .map((tab) => [tab, { side: 'B', space: 6 }]),
      );
      const { you, andrew, welfare } = scoreOf({ money, goods, tabs, donations: yours }, { donations: his });
      expect([you.lines.donations, andrew.lines.donations]).toEqual(slowWelfare(drawn));
      expect(welfare.you.money + welfare.andrew.money).toBeLessThanOrEqual(money + welfare.sold);
      expect(welfare.you.goods + welfare.andrew.goods).toBeLessThanOrEqual(goods - welfare.sold);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
