import { expect, test } from 'vitest';
import { eventWords, slideWords } from '../../src/words';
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
    'His card slid 3 spaces, to 6 VP: his donation is taken; Reno and St. Paul are full.',
  );
});

test('a slide at the last VP card says that it goes no further', () => {
  expect(slideWords(table, [slide({ why: 'noDisks' }, 4, 4)])).toBe(
    'His card cannot pass 10 VP, though he has no disk left.',
  );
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
