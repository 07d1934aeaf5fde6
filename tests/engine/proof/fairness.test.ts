import { describe, expect, test } from 'vitest';
import { dealGame } from '../../../src/engine';

const DEALS = 4000;
const dealsOf = (request) =>
  Array.from(
    { length: DEALS },
    (_, seed) => dealGame({ seed: String(seed), difficulty: 'difficult', ...request }).deal,
  );

/** How far the counts of `kinds` equally likely outcomes are from even: chi-squared, in standard deviations. */
function unevenness(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const mean = outcomes.length / kinds;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  return (chiSquared - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}
const LIMIT = 4;

describe(`over ${DEALS} neighbouring seeds`, () => {
  const deals = dealsOf({});

  test('every Timeline tile and side comes up evenly in every row', () => {
    expect(
      unevenness(
        deals.flatMap(({ timeline }) => timeline.map((side, row) => `${side} ${row}`)),
        16 * 4,
      ),
    ).toBeLessThan(LIMIT);
  });

  test('every card comes up evenly at every place in the deck', () => {
    expect(
      unevenness(
        deals.flatMap(({ deck }) => deck.map((card, place) => `${card} ${place}`)),
        40 * 20,
      ),
    ).toBeLessThan(LIMIT);
  });

  test('every card comes up evenly as the first neutral card, whatever tops the deck', () => {
    expect(
      unevenness(
        deals.map(({ neutralCards }) => neutralCards[0]),
        40,
      ),
    ).toBeLessThan(LIMIT);
    expect(
      unevenness(
        deals.map(({ neutralCards, deck }) => neutralCards[0][0] + deck[0]),
        2 * 40,
      ),
    ).toBeLessThan(LIMIT);
  });

  test.each([
    ['base', 16],
    ['expansion', 32],
    ['open', 32],
  ])('every Department of the %s pool comes up evenly', (pool, kinds) => {
    expect(
      unevenness(
        dealsOf({ pool }).flatMap(({ departments }) => departments),
        kinds,
      ),
    ).toBeLessThan(LIMIT);
  });

  test("one seed's deal says nothing about the next one's", () => {
    const pairs = deals.slice(1).map(({ timeline }, seed) => `${deals[seed].timeline[0]} ${timeline[0]}`);
    expect(unevenness(pairs, 16 * 16)).toBeLessThan(LIMIT);
  });

  test('the measure notices one outcome in 16 coming up half as often again', () => {
    const loaded = deals.map(({ timeline }, seed) => (seed % 30 === 0 ? '1a' : timeline[0]));
    expect(unevenness(loaded, 16)).toBeGreaterThan(LIMIT);
  });
});
