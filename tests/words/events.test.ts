import { expect, test } from 'vitest';
import { eventWords, slideWords, tilesListed } from '../../src/words';
import { turnsOf } from '../support/biased';
import { games } from '../support/examples';

const table = { edition: 1 };
const slide = (cause, from, to) => ({ type: 'cardSlid', cause, spaces: 1, from, to });

test('a run of slides is told once, with every cause', () => {
  const slides = [
    slide({ why: 'donationTaken', donation: 'health-east' }, 0, 1),
    slide({ why: 'cityFull', city: 'reno' }, 1, 2),
    slide({ why: 'cityFull', city: 'st-paul' }, 2, 3),
  ];
  expect(slideWords(table, slides)).toBe(
    'Andrew banks 6 VP, because his donation is taken, and Reno and St. Paul are full.',
  );
});

test('a slide in Human Resources needs no reason', () => {
  expect(slideWords(table, [slide({ why: 'hr' }, 0, 4)])).toBe('Andrew banks 10 VP.');
});

test.each([
  [[5, 5, 6, 9], 'Purchasing twice, Sales and Engineering'],
  [[1, 3, 4], 'Training and Partnerships, Safety and Quality, and New Lobby'],
  [[3, 4], 'Safety and Quality, and New Lobby'],
  [[3], 'Safety and Quality'],
])('the tiles %j can be told apart in a list', (tiles, words) => {
  expect(tilesListed(tiles)).toBe(words);
});

test('goods are counted in cubes', () => {
  const paid = (goods) => eventWords(table, { type: 'paid', amount: { goods }, place: { at: 'purse' } });
  expect([paid(1), paid(2)]).toEqual(['You paid 1 goods cube.', 'You paid 2 goods cubes.']);
});

test('no event of the example games shows an id or a gap', () => {
  const lines = games
    .slice(25, 45)
    .flatMap(({ input }) =>
      [...turnsOf({ setup: input, moves: input.moves })].flatMap(({ after, events }) =>
        events.map((event) => eventWords(after, event)),
      ),
    );
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter((line) => /undefined|NaN|[a-z]-[a-z]|\b[a-d][1-4]\b|\b[NA]\d\d\b/.test(line))).toEqual(
    [],
  );
});
