/** The final Departments. The Post Office is with the connections. */
import { expect, test } from 'vitest';
import { scoreTable } from '../../../src/engine';
import { position, projectsAt, scoreOf, staffed, unstaffed } from '../../support/arrange';

const EVERYWHERE = ['reno', 'boise', 'fargo', 'omaha', 'boston', 'boston', 'dallas', 'memphis'];
const bonus = (id, cities, isStaffed = true) =>
  scoreOf({ departments: [{ id, cell: 'a1', staffed: isStaffed }], projects: projectsAt(...cities) }).you
    .lines.bonuses;

test('20 Green Spaces scores 2 for each empty cell, with no limit, and the Lobby is not one', () => {
  expect(bonus(20, [])).toBe(18);
  expect(
    scoreTable(position({ rooms: { a1: staffed(20), a2: unstaffed(1), a3: { lying: 1 } } })).you.lines
      .bonuses,
  ).toBe(16);
});

test('24 Public Relations scores 2 for each project in the region where you have most', () => {
  expect(bonus(24, [...EVERYWHERE, 'denver', 'denver'])).toBe(8);
});

test('32 Network of Libraries scores 4 for each project in the region where you have fewest', () => {
  expect(bonus(32, [...EVERYWHERE, 'denver'])).toBe(8);
});

test('32 Network of Libraries scores nothing if a region has none', () => {
  expect(bonus(32, EVERYWHERE.slice(2))).toBe(0);
});

test.each([20, 24, 32])('final Department %i scores nothing unless someone stands there', (id) => {
  expect(bonus(id, EVERYWHERE, false)).toBe(0);
  const state = position({
    rooms: { a1: { holds: id, lying: 1 } },
    you: { projects: projectsAt(...EVERYWHERE) },
  });
  expect(scoreTable(state).you.lines.bonuses).toBe(0);
});
