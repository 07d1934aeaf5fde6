import { expect, test } from 'vitest';
import {
  ACTIONS,
  andrewGain,
  donationCost,
  donationWorth,
  legalMoves,
  nextIncome,
  reduce,
  rowOutlook,
  scoreTable,
  viewOf,
} from '../../../src/engine';
import { turnsOf } from '../../support/biased';
import { games } from '../../support/examples';

const positions = games
  .slice(0, 12)
  .flatMap(({ input }) => [...turnsOf({ setup: input, moves: input.moves })].map(({ before }) => before));
const choices = positions.filter(({ step }) => step === 'choice');

test('what Andrew really gains from a row lies in the range shown for it', () => {
  for (const state of choices) {
    for (const action of ACTIONS) {
      const view = viewOf(state);
      const [least, most] = andrewGain(view, view.backs.current, action).range;
      const gain =
        scoreTable(reduce(state, { type: 'chooseAction', action }).state).andrew.total -
        scoreTable(state).andrew.total;
      expect(gain).toBeGreaterThanOrEqual(least);
      expect(gain).toBeLessThanOrEqual(most);
    }
  }
});

test("a row's outlook gives the event that then happens, and the money of its income", () => {
  let incomes = 0;
  for (const state of choices) {
    for (const action of ACTIONS) {
      const { row, event, returning, income } = rowOutlook(viewOf(state), action);
      const chosen = reduce(state, { type: 'chooseAction', action }).state;
      expect(chosen.turn).toMatchObject({ row, ...event });
      if (returning === 0) continue;
      incomes++;
      expect(reduce(chosen, { type: 'takeIncome', employees: returning }).state.you.money).toBe(
        state.you.money + (income.money ?? 0),
      );
    }
  }
  expect(incomes).toBeGreaterThan(20);
});

test('a first donation is worth what it then scores', () => {
  const firsts = positions
    .filter(({ you }) => you.donations.length === 0)
    .flatMap((state) =>
      legalMoves(state)
        .filter(({ type }) => type === 'donate')
        .map((move) => [state, move]),
    );
  expect(firsts.length).toBeGreaterThan(50);
  for (const [state, move] of firsts) {
    expect(donationWorth(state, move.donation, donationCost(state))).toBe(
      scoreTable(reduce(state, move).state).you.lines.donations,
    );
  }
});

test("a region's next income is counted along each row, and there is none after the last", () => {
  const [start] = choices;
  expect(start.timeline).toEqual({ hr: '4b', management: '6b', construction: '8b', research: '1b' });
  expect(nextIncome(start, 'west')).toEqual({ rows: ['hr'], away: 1 });
  expect(nextIncome(start, 'east')).toEqual({ rows: ['research'], away: 2 });
  expect(
    nextIncome({ ...start, progress: { hr: 5, management: 5, construction: 5, research: 4 } }, 'east'),
  ).toBeNull();
});
