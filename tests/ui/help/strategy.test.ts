import { expect, test } from 'vitest';
import measured from '../../../src/coach/lessons/strategy.json';
import { THEMES } from '../../../src/coach/lessons/themes';
import { ADVICE, strategySections } from '../../../src/words/reference/strategy';

test.each(ADVICE)(
  '“$title” rests on a measurement, and quotes no cost within its noise',
  ({ seen, habits = [] }) => {
    expect(/\d/.test(seen ?? '') || habits.length > 0).toBe(true);
    for (const habit of habits)
      expect(measured.costs[habit].cost).toBeGreaterThan(measured.costs[habit].margin);
  },
);

test('the advice leads to the puzzles of every theme', () => {
  const [{ entries }] = strategySections();
  expect(new Set(entries.flatMap(({ link }) => link?.theme ?? []))).toEqual(new Set(THEMES));
});

test('the coach’s games bear out what the advice says in words', () => {
  const { coach } = measured;
  expect(coach.readyTold).toBeGreaterThan(coach.readyUntold);
  expect(coach.donationsAtHalf).toBeLessThan(coach.donations / 2);
  expect(coach.buildsAtOnce).toBeGreaterThan(2);
  expect([coach.leadAtHalf < 0, coach.finalLead > 0]).toEqual([true, true]);
});
