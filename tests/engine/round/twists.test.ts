import { expect, test } from 'vitest';
import { dealGame, donationCost, editionOf, legalMoves, roomAt, scoreTable } from '../../../src/engine';
import { edition, holders, newGame, play, position, staffed } from '../../support/arrange';

const twisted = (twists, request) => newGame({ twists, ...request });

test('equal twists give one set of figures, and the same twists over another box give another', () => {
  const twists = { andrewTile: 3 };
  const figures = { cities: { boston: { vp: 3 } } };
  const [plain, boxed] = [editionOf({ edition: 1, twists }), editionOf({ edition: 1, figures, twists })];
  expect(editionOf({ edition: 1, twists: { ...twists } })).toBe(plain);
  expect(editionOf({ edition: 1, twists })).toBe(plain);
  expect([plain, boxed].map((each) => [each.andrewScores.tile, each.cityById.get('boston').vp])).toEqual([
    [3, 2],
    [3, 3],
  ]);
  expect(edition.andrewScores.tile).toBe(2);
});

test('twists leave the deal as it is', () => {
  const request = { seed: 'same', difficulty: 'expert' };
  expect(dealGame({ ...request, twists: { closedCities: ['chicago'] } }).deal).toEqual(
    dealGame(request).deal,
  );
});

test("a city is closed before Andrew's opening, which skips it at no cost", () => {
  const state = twisted({ closedCities: ['denver'], andrewOpening: ['denver', 'helena'] });
  expect(holders(state, 'denver')).toEqual(['neutral', 'neutral', 'neutral']);
  expect(holders(state, 'helena')).toEqual(['andrew']);
  expect(state.andrew).toMatchObject({ disks: 25, slide: 0 });
});

test('a Department that stands built is unstaffed, scores, leaves the supply alone and cannot be reserved', () => {
  const { supply } = newGame();
  const state = twisted({ departments: [{ id: supply[0], cell: 'a4' }] });
  expect(roomAt(state, 'a4')).toMatchObject({ holds: supply[0], standing: 0, lying: 0 });
  expect([state.supply, scoreTable(state).you.lines.departments]).toEqual([supply, 3]);
  expect(legalMoves({ ...state, step: 'reserve' })).not.toContainEqual({
    type: 'reserve',
    department: supply[0],
  });
});

test('money and goods change after the purchase of A New Beginning, and stop at 0', () => {
  const state = twisted({ money: 3, goods: -4 }, { options: { newBeginning: true } });
  const { you } = play(state, { type: 'chooseStart', goods: 2, employees: 5, vp: 0, moves: 6 });
  expect([you.money, you.goods]).toEqual([50 - 32 + 3, 0]);
});

test('a surcharge is added once to each donation, after the discount of Communications', () => {
  const second = { twists: { donationSurcharge: 4 }, you: { donations: ['welfare-flat'] } };
  expect(donationCost(position(second))).toBe(14);
  expect(donationCost(position({ ...second, rooms: { a3: staffed(12) } }))).toBe(10);
});

test('Andrew has a line for connections only under its twist', () => {
  expect(scoreTable(twisted({ andrewNetwork: true })).andrew.lines.connections).toBe(0);
  expect(scoreTable(twisted({ andrewTile: 1 })).andrew.lines).not.toHaveProperty('connections');
});
