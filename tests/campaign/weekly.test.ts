import { expect, test } from 'vitest';
import { weeklyChallenge, weekOf } from '../../src/campaign/weekly';
import { newRecord, readGame } from '../../src/records';
import { fingerprint } from '../../src/records/identity';

test.each([
  ['2026-12-27', '2026-W52'],
  ['2026-12-28', '2026-W53'],
  ['2027-01-03', '2026-W53'],
  ['2027-01-04', '2027-W01'],
  ['2024-12-30', '2025-W01'],
  ['2028-02-29', '2028-W09'],
])('%s is in week %s', (day, week) => {
  expect(weekOf(day)).toBe(week);
});

const challenges = Array.from({ length: 520 }, (_, index) =>
  weeklyChallenge(`${2027 + Math.floor(index / 52)}-W${String((index % 52) + 1).padStart(2, '0')}`),
);

test('for ten years, each week is a legal game with two or three house rules', () => {
  for (const setup of challenges) expect(readGame(newRecord(setup)).ok).toBe(true);
  expect(new Set(challenges.map(({ twists }) => Object.keys(twists).length))).toEqual(new Set([2, 3]));
});

test('every release draws the same challenges', () => {
  expect(fingerprint(challenges)).toBe('jnuvea02upma');
});
