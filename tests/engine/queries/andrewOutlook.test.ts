import { expect, test } from 'vitest';
import {
  ACTIONS,
  donationCost,
  donationWorth,
  legalMoves,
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
