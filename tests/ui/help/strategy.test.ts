import { expect, test } from 'vitest';
import measured from '../../../src/coach/lessons/strategy.json';
import openings from '../../../src/coach/lessons/openings.json';
import { THEMES } from '../../../src/coach/lessons/themes';
import { editionOf, roomAt, standingIn } from '../../../src/engine';
import { replayChecked } from '../../../src/records';
import { departmentWorthWords, timingWords, worthOf } from '../../../src/words/departmentWorth';
import { isClear } from '../../../src/words/measured';
import { openingEntries } from '../../../src/words/reference/openings';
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

const signOf = (measured) => (isClear(measured) ? Math.sign(measured.vp) : 0);

test('the measurements bear out what the opening’s advice says in words', () => {
  const { sideB, housing, reserve, staff } = openings;
  expect(signOf(sideB.public)).toBe(-1);
  for (const { vp, margin } of [sideB.housing, sideB.commerce, sideB.industry, housing.mediumCity])
    expect(Math.abs(vp) + margin).toBeLessThan(5);
  expect(housing.commonest[0].city).toBe('san-francisco');
  expect(
    reserve.commonest
      .slice(0, 2)
      .map(({ department }) => department)
      .sort(),
  ).toEqual([13, 14]);
  expect([reserve.anyTile, staff.anyRoom, staff.noStaff].map(signOf)).toEqual([-1, -1, -1]);
  expect(Math.min(staff.standing.research, staff.standing.construction)).toBeGreaterThanOrEqual(2.5);
  expect(staff.anyRoom.vp).toBeLessThan(Math.min(sideB.public.vp, housing.mediumCity.vp, reserve.anyTile.vp));
});

test('the measurements bear out which track spaces to stop on', () => {
  const { tracks } = openings;
  const step = (region, from) => signOf(tracks[region].pushed.find(({ space }) => space === from));
  expect([step('midwest', 2), step('east', 1)]).not.toContain(1);
  expect([step('south', 1), step('west', 2)]).toEqual([1, 1]);
  expect(tracks.midwest.paid[2]).toBe(Math.max(...Object.values(tracks).flatMap(({ paid }) => paid)));
});

test('each worked position shows what its caption says', () => {
  const [sides, housing, reserve, staff, tracks] = openingEntries().map(
    ({ example: { game, moves } }) => replayChecked({ ...game, moves: game.moves.slice(0, moves) }).state,
  );
  expect(Object.values(sides.you.tabs).map(({ side }) => side)).toEqual(['A', 'A', 'A', 'A']);
  expect(housing.you.projects).toEqual([{ city: 'san-francisco', site: 3, project: 'housing' }]);
  expect([reserve.supply.includes(13), staff.you.reserved]).toEqual([true, 13]);
  expect(['c2', 'd1', 'd2'].map((cell) => standingIn(roomAt(staff, cell)))).toEqual([0, 3, 3]);
  expect(staff.you.money).toBe(12 - 6);
  expect(tracks).toMatchObject({
    round: 7,
    turn: { income: 'midwest' },
    you: { missions: { midwest: 3 }, transport: { midwest: 2 } },
  });
});

test('each of the 32 tiles has its worth, from at least 50 deals, and no starting Department has', () => {
  for (const { id } of editionOf({ edition: 1 }).departments) {
    expect(Math.min(worthOf(id).early.deals, worthOf(id).late.deals)).toBeGreaterThanOrEqual(50);
    expect(departmentWorthWords(id)).toMatch(/\d ± \d+ VP from round 1, and .* from round 11\./);
  }
  expect(departmentWorthWords('finance')).toBeUndefined();
});

test.each([
  [12, 3, /more early/],
  [1, 9, /more late/],
  [8, 6, /whether early or late/],
  [2, -1, /cannot tell that it helps/],
])('a tile worth %d early and %d late, give or take 3, claims only what is clear', (early, late, claim) => {
  expect(timingWords({ early: { vp: early, margin: 3 }, late: { vp: late, margin: 3 } })).toMatch(claim);
});
