import { expect, test } from 'vitest';
import { reduce } from '../../src/engine';
import { eventWords, slideWords, tilesListed } from '../../src/words';
import { andrewTurnWords } from '../../src/words/table';
import slideReason from '../fixtures/forecasts/slide-reason.json';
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
    'His card slid 1 for the taken donation and 2 for no room in Reno and St. Paul. He banks 6 VP.',
  );
});

test('a slide for Human Resources is told beside that for the donation', () => {
  const state = [...turnsOf({ setup: slideReason, moves: slideReason.moves })].at(-1).after;
  const { events } = reduce(state, { type: 'chooseAction', action: 'hr' });
  expect(andrewTurnWords(state, events)).toBe(
    'His card slid 1 for the taken donation and 1 for Human Resources. He banks 3 VP.',
  );
});

test('a card that the last VP card stops says so', () => {
  const slides = [slide({ why: 'noDisks' }, 0, 1), { ...slide({ why: 'hr' }, 1, 4), spaces: 4 }];
  expect(slideWords(table, slides)).toBe(
    'His card slid 1 for having no disk left and 4 for Human Resources, but stopped at the last VP card. He banks 10 VP.',
  );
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
