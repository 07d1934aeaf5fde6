import { expect, test } from 'vitest';
import { holderOf, donorOf, scoreSheet, sheetOf } from '../../../src/engine';
import { marginOf, nearMisses } from '../../../src/engine/scoring/near';
import { tableOf } from '../../../src/engine/scoring/rebuild';
import { readGame, readSheet } from '../../../src/records';
import { missWords, nearestWords, priceWords, swingWords } from '../../../src/words/near';
import { statesOf } from '../../coach/games';
import { DONE, edition, play } from '../../support/arrange';
import { games } from '../../support/examples';

const sheetWith = (you, andrew = {}) =>
  readSheet({ kind: 'carnegie-sheet', version: 1, edition: 1, you, andrew }).value;
const missesOf = (sheet) => nearMisses(tableOf(sheet), sheet);
const find = (sheet, change) =>
  missesOf(sheet).find((miss) => Object.entries(change).every(([key, value]) => miss.change[key] === value));
const housingIn = (...cities) => cities.map((city) => ({ city, project: 'housing' }));

/** Chicago and New York are linked, and San Francisco reaches Denver. */
const oneShort = {
  projects: housingIn(
    'new-york',
    'pittsburgh',
    'chicago',
    'denver',
    'salt-lake-city',
    'reno',
    'san-francisco',
  ),
  transport: { west: 1, midwest: 1 },
  goods: 2,
};

test('a disk that joins two groups is worth the better network, and says what it links', () => {
  const sheet = sheetWith(oneShort);
  const miss = find(sheet, { city: 'omaha' });
  expect(miss.swing).toBe(12);
  expect(missWords(sheet, scoreSheet(sheet), miss)).toBe('A disk in Omaha would have linked San Francisco');
  expect(missWords(sheet, scoreSheet(sheet), miss, true)).toBe('A disk in Omaha would link San Francisco');
  expect(missesOf(sheet)[0]).toMatchObject({ change: { city: 'kansas-city' }, swing: 14 });
});

test('a change is flagged when it would win or tie a lost game, and not when it falls short', () => {
  const total = scoreSheet(sheetWith(oneShort)).you.total;
  const behind = (by) =>
    find(sheetWith(oneShort, { adjustments: [{ label: '', vp: total + by }] }), { city: 'omaha' });
  expect([11, 12, 13].map((by) => [behind(by).changesWinner, behind(by).score.winner])).toEqual([
    [true, 'you'],
    [true, 'shared'],
    [false, 'andrew'],
  ]);
});

const behindBy = (by, you) =>
  sheetWith(you, { adjustments: [{ label: '', vp: scoreSheet(sheetWith(you)).you.total + by }] });
const headlineOf = (sheet, misses = missesOf(sheet)) => nearestWords(sheet, scoreSheet(sheet), misses);

test('a change that could not be paid for wins nothing, and says what was lacking', () => {
  const gift = (money) => find(behindBy(6, { money }), { donation: 'welfare-flat' });
  expect(gift(5)).toMatchObject({ swing: 7, changesWinner: true });
  expect(gift(4)).toMatchObject({ swing: 7, changesWinner: false });
  expect(priceWords(gift(4))).toBe('Price $5, more than was left.');
  expect(headlineOf(behindBy(6, { money: 4 }))).toMatch(/^No single change/);
  expect(headlineOf(behindBy(11, { ...oneShort, goods: 0 }))).toMatch(/^No single change/);
  expect(headlineOf(behindBy(11, oneShort))).toMatch(
    /^One change would have won it\..*, after paying \d goods\.$/,
  );
});

test('the price of a Welfare donation comes out of the purse that makes its payments', () => {
  expect(find(sheetWith({ money: 15 }), { donation: 'welfare-money' }).swing).toBe(4);
  expect(find(sheetWith({ goods: 7 }), { donation: 'welfare-goods' }).swing).toBe(4);
});

test('study counts as spare only if a turn left it unspent, and a donation only if one was passed with the money', () => {
  const sheet = sheetWith({ money: 5, tabs: { industry: { space: 3 } } });
  const table = tableOf(sheet);
  const at = (step, turn, money = 0) => ({
    ...table,
    step,
    turn: { ...table.turn, ...turn },
    you: { ...table.you, money },
  });
  const lacks = (...past) => {
    const misses = nearMisses(table, sheet, [...past, table]);
    return [
      misses.find(({ change }) => change.kind === 'tab' && change.project === 'industry').lack,
      misses.find(({ change }) => change.donation === 'welfare-flat').lack,
    ];
  };
  expect(lacks(at('event', { donation: true }, 4), at('departments', { study: 3 }))).toEqual([
    'study',
    'chance',
  ]);
  expect(lacks(at('event', { donation: true }, 5), at('departments', { study: 4 }))).toEqual([null, null]);
});

test('a site was within reach only if some turn was ended while it could still be built', () => {
  const { record } = readGame(games[0].input).value;
  const at = record.moves.findIndex(({ type }) => type === 'buildProject');
  const couldBuild = statesOf({ setup: record, moves: record.moves })[at];
  const [table, { city }] = [play(couldBuild, DONE), record.moves[at]];
  const missIn = (positions) =>
    nearMisses(table, sheetOf(table), positions).find(({ change }) => change.city === city);
  expect(missIn([couldBuild, table]).lack).toBeNull();
  expect(missIn([table]).lack).toBe('builder');
});

test('what a change feeds Andrew is taken off its swing', () => {
  const sheet = sheetWith({}, { donations: ['health-west'] });
  const miss = find(sheet, { city: 'seattle' });
  expect(miss.swing).toBe(-1);
  expect(swingWords(scoreSheet(sheet), miss)).toBe('Cities +1, Andrew’s donations +2.');
});

test('a town is tried with every project, and reported once with the best', () => {
  const inReno = missesOf(sheetWith({ donations: ['rights-public'] })).filter(
    ({ change }) => change.city === 'reno',
  );
  expect(inReno).toMatchObject([{ change: { project: 'public' }, swing: 4 }]);
});

test('a city takes only the projects of its free sites, unless Political Lobbying is staffed', () => {
  const inBoston = (staffed) =>
    find(sheetWith({ donations: ['rights-public'], departments: [{ id: 27, cell: 'a1', staffed }] }), {
      city: 'boston',
    });
  expect([inBoston(false).swing, inBoston(true).swing]).toEqual([2, 6]);
});

test('a track goes to the first space of its next level, and Railroad has none', () => {
  const sheet = sheetWith({ transport: { west: 1, east: 1 } });
  expect(find(sheet, { region: 'west' }).change).toMatchObject({ space: 3, level: 'railroad' });
  expect(find(sheet, { region: 'east' })).toBeUndefined();
});

test('a tab goes one space on, until its last', () => {
  const sheet = sheetWith({ tabs: { industry: { space: 3 }, housing: { space: 6 } } });
  expect(find(sheet, { kind: 'tab', project: 'industry' })).toMatchObject({ change: { space: 4 }, swing: 3 });
  expect(find(sheet, { kind: 'tab', project: 'housing' })).toBeUndefined();
});

test('one more employee may staff a Department that scores, and there is no sixteenth', () => {
  const departments = [{ id: 20, cell: 'a1' }];
  expect(find(sheetWith({ departments }), { kind: 'employee' })).toMatchObject({
    change: { department: 20 },
    swing: 19,
  });
  expect(find(sheetWith({ departments, standing: 15 }), { kind: 'employee' })).toBeUndefined();
});

test('in played games, every free city and donation is tried and no taken one, best first', () => {
  for (const { input } of games.slice(0, 12)) {
    const { state } = readGame(input).value;
    const sheet = sheetOf(state);
    const misses = nearMisses(state, sheet);
    const tried = (key) => misses.flatMap(({ change }) => change[key] ?? []);
    const free = edition.cities.filter((city) => city.sites.some((_, site) => !holderOf(state, city, site)));
    expect(tried('city').sort()).toEqual(free.map(({ id }) => id).sort());
    const taken = new Set([...state.neutralDonations, ...state.you.donations, ...state.andrew.donations]);
    expect(tried('donation')).toHaveLength(20 - taken.size);
    expect(tried('donation').filter((donation) => donorOf(state, donation))).toEqual([]);
    const margins = misses.map(({ score }) => marginOf(score));
    expect(margins).toEqual(margins.toSorted((a, b) => b - a));
    expect(sheet).toEqual(sheetOf(state));
  }
});
