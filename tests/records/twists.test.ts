import { expect, test } from 'vitest';
import { dealGame, TWISTS } from '../../src/engine';
import { newRecord, readGame, readSetup, readSheet, readTwists } from '../../src/records';
import { setupFingerprint, sheetFingerprint } from '../../src/records/identity';
import { packDeal, unpackGame } from '../../src/records/link';
import { houseRulesOf } from '../../src/words/twists';
import { fullGame } from '../support/examples';
import { refusalIn } from '../support/refusal';

const EVERY_TWIST = {
  andrewCards: [1, 2, 4, 7, 11],
  andrewTile: 0,
  andrewNetwork: true,
  departments: [{ id: 6, cell: 'a4' }],
  closedCities: ['denver', 'reno'],
  closedDonations: ['health-west'],
  andrewOpening: ['chicago', 'fargo', 'chicago'],
  money: -4,
  goods: 1,
  sides: { public: 'B' },
  donationSurcharge: 2,
};
const gameWith = (twists) => readGame({ ...fullGame.input, moves: [], twists });
const sheetWith = (twists, andrew) =>
  readSheet({ kind: 'carnegie-sheet', version: 1, edition: 1, twists, andrew });

test('each twist makes a file of version 3 with an identity of its own, and travels in a link', async () => {
  const singles = TWISTS.map((twist) => ({ [twist]: EVERY_TWIST[twist] }));
  const records = singles.map((twists) => gameWith(twists).value.record);
  const sheets = singles.map((twists) => sheetWith(twists).value);
  for (const files of [records, sheets])
    expect(files).toMatchObject(singles.map((twists) => ({ version: 3, twists })));
  expect(new Set([...records, gameWith().value.record].map(setupFingerprint)).size).toBe(TWISTS.length + 1);
  expect(new Set([...sheets, sheetWith().value].map(sheetFingerprint)).size).toBe(TWISTS.length + 1);
  for (const record of records)
    expect((await unpackGame(await packDeal(record))).value.record).toEqual(newRecord(record));
});

test('twists that are all off are no twists', () => {
  const off = { andrewNetwork: false, closedCities: [], money: 0, sides: {} };
  expect(gameWith(off).value.record).toStrictEqual(gameWith().value.record);
  expect(sheetWith(off).value.version).toBe(1);
});

test('twists may be typed with the names that the app shows', () => {
  const typed = {
    'Closed Cities': ['St. Louis'],
    departments: [{ id: 'Sales', cell: 'A3' }],
    sides: { Housing: 'b' },
  };
  expect(readTwists(typed, { edition: 1 }).value).toEqual({
    closedCities: ['st-louis'],
    departments: [{ id: 6, cell: 'a3' }],
    sides: { housing: 'B' },
  });
});

test.each([
  [{ money: -13 }, '"twists.money" cannot be less than -12 (found -13).'],
  [{ donationSurcharge: 0 }, '"twists.donationSurcharge" cannot be less than 1 (found 0).'],
  [{ andrewCards: [0, 3, 1, 6, 10] }, /may be below the one before it/],
  [{ andrewCards: [0, 1, 3, 6] }, /must have 5 entries \(found 4\)/],
  [{ closedCities: ['reno', 'boise', 'fargo', 'omaha', 'denver'] }, /at most 4 entries \(found 5\)/],
  [{ andrewOpening: ['atlantis'] }, 'There is no city "atlantis".'],
  [{ departments: [{ id: 6, cell: 'c1' }] }, /cannot be in c1: Lobby is there/],
  [{ andrewSteel: true }, /"andrewSteel"/],
])('a game and a sheet with %j are refused with the cause', (twists, cause) => {
  for (const read of [gameWith(twists), sheetWith(twists)]) expect(refusalIn(read).message).toMatch(cause);
});

test("a total for Andrew's connections counts with its twist, and is refused without", () => {
  const andrew = { typed: { lines: { connections: 9 } } };
  expect(sheetWith({ andrewNetwork: true }, andrew).ok).toBe(true);
  expect(refusalIn(sheetWith(undefined, andrew)).message).toMatch(/only with the house rule/);
});

test('twists that leave no site for the first Housing are refused, since the game could not begin', () => {
  const setup = dealGame({ seed: '1', difficulty: 'normal' });
  const closedCities = ['chicago', 'san-francisco', 'denver', 'kansas-city'];
  const andrewOpening = ['st-louis', 'st-louis', 'los-angeles', 'albany', 'washington', 'new-orleans'];
  expect(readSetup({ ...setup, twists: { closedCities, andrewOpening } }).error).toEqual({
    code: 'noHousingSite',
  });
  expect(readSetup({ ...setup, twists: { closedCities, andrewOpening: andrewOpening.slice(1) } }).ok).toBe(
    true,
  );
});

test('each twist has its sentence', () => {
  expect(houseRulesOf({ edition: 1, twists: EVERY_TWIST }).map(({ text }) => text)).toEqual([
    'Andrew’s VP cards are worth 1, 2, 4, 7 and 11, in place of 0, 1, 3, 6 and 10.',
    'Andrew scores 0 VP for each Department tile, in place of 2.',
    'Andrew scores his best network as you do, from his own cities and his own transport.',
    'You start with Sales (top floor, far left) built and unstaffed.',
    'Denver and Reno are closed: neutral disks fill every site there.',
    'A neutral disk closes the donation Health (projects in the West).',
    'Andrew starts with disks in Chicago (2 disks) and Fargo, where sites are free.',
    'You start with $4 less.',
    'You start with 1 more goods cube.',
    'You must play Public Infrastructure on side B.',
    'Each donation of yours costs $2 more.',
  ]);
});
