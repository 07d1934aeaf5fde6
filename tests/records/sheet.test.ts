import { expect, test } from 'vitest';
import { scoreSheet, scoreTable, sheetOf } from '../../src/engine';
import { readGame, readSheet } from '../../src/records';
import { refusalIn } from '../support/refusal';
import { games } from '../support/examples';

const HEADER = { kind: 'carnegie-sheet', version: 1, edition: 1 };
const read = (you, andrew) => readSheet({ ...HEADER, you, andrew });
const department = (id, cell) => ({ id, cell });

test('what a sheet leaves out is zero, false or empty, and a missing tab is on side A, space 0', () => {
  const { value } = readSheet(HEADER);
  expect(value.you).toMatchObject({
    track: 0,
    actionChoiceTile: false,
    projects: [],
    tabs: { public: { side: 'A', space: 0 } },
  });
  expect(scoreSheet(value)).toMatchObject({ you: { total: 0 }, andrew: { total: 0 }, winner: 'shared' });
});

test("a sheet's parts are not checked against each other", () => {
  const both = { donations: ['welfare-flat'], transport: { west: 4 } };
  expect(
    read({ ...both, projects: [{ city: 'boston', project: 'public' }] }, { ...both, cards: [1] }).ok,
  ).toBe(true);
});

test('every limit itself is allowed', () => {
  const you = { track: 9999, money: 9999, goods: 9999, standing: 15, tabs: { housing: { space: 6 } } };
  expect(read(you, { cards: [0, 0, 0, 0, 20] }).ok).toBe(true);
});

test("a game's sheet, saved and read back, scores as the game does", () => {
  for (const { input } of games) {
    const { state } = readGame(input).value;
    expect(scoreSheet(readSheet(JSON.parse(JSON.stringify({ ...HEADER, ...sheetOf(state) }))).value)).toEqual(
      scoreTable(state),
    );
  }
});

test.each([
  [{ projects: [{ city: 'paris', project: 'housing' }] }, {}, 'no city "paris"'],
  [{ projects: [{ city: 'reno' }] }, {}, '"you.projects.0.project" is missing'],
  [{ donations: ['health-north'] }, {}, '"you.donations.0" is not a known id'],
  [{ departments: [department(33, 'a1')] }, {}, 'no Department 33'],
  [{ departments: [{ id: 3 }] }, {}, '"you.departments.0.cell" is missing'],
  [{ departments: [department(3, 'a1'), department(3, 'a2')] }, {}, 'Department 3 is listed twice'],
  [{ departments: [department(3, 'a1'), department(4, 'a1')] }, {}, 'Two Departments are in a1'],
  [{ departments: [department(3, 'b2')] }, {}, 'Commerce and Finance is there from the start'],
  [{ money: -1 }, {}, '"you.money" cannot be negative'],
  [{ goods: 0.5 }, {}, '"you.goods" must be a whole number'],
  [{ track: '0' }, {}, '"you.track" must be a number'],
  [{ track: null }, {}, '"you.track" must be a number'],
  [{ track: 10_000 }, {}, 'cannot be more than 9999'],
  [{ standing: 16 }, {}, 'cannot be more than 15'],
  [{ tabs: { housing: { space: 7 } } }, {}, 'Housing tab has no space 7'],
  [{ tabs: { housing: { side: 'C' } } }, {}, 'must be "A" or "B"'],
  [
    { tabs: { houses: { space: 5 } } },
    {},
    '"you.tabs" takes only housing, commerce, industry, public (found "houses")',
  ],
  [{ transport: { north: 1 } }, {}, '"you.transport" takes only west, midwest, east, south (found "north")'],
  [{ transport: [3] }, {}, '"you.transport" must be an object'],
  [{ adjustments: [{ label: 'x', vp: 0.5 }] }, {}, 'must be a whole number'],
  [{}, { transport: { west: 5 } }, 'West track has no space 5'],
  [{}, { donations: ['welfare-flat', 'welfare-flat'] }, 'listed twice for one side'],
  [
    { projects: [{ city: 'reno', project: 'housing' }] },
    { cities: ['reno'] },
    'Reno has more disks than sites',
  ],
  [{}, { cards: [20, 1] }, 'only 20 cards'],
  [{}, { cards: [0, 0, 0, 0, 0, 0] }, 'only 5 piles'],
])('a sheet with %j and %j is refused', (you, andrew, cause) => {
  expect(refusalIn(read(you, andrew))).toEqual({ message: expect.stringContaining(cause) });
});
