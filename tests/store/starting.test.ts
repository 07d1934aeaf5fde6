import { beforeEach, expect, test } from 'vitest';
import { RANKS } from '../../src/coach/ranks';
import { dealFault, dealGame } from '../../src/engine';
import { readGame, readSheet } from '../../src/records';
import { dayOf } from '../../src/store/library/days';
import { statistics } from '../../src/store/library/stats';
import { fullGame, sheets } from '../support/examples';
import { newBrowser, newTab, OTHER_TABS, upTo } from './browser';

let tab;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

const RULES = { difficulty: 'normal', pool: 'base', options: {} };
const created = async (choice) => tab.stored(await tab.createGame({ ...RULES, ...choice }));

async function playFirstMove(id) {
  const session = await tab.sit(id);
  tab.game().play([OTHER_TABS]);
  session.close();
}

test('a new game never overwrites another, even on the same seed', async () => {
  const [first, second] = [await created({ seed: 'x' }), await created({ seed: 'x' })];
  expect(first.deal).toEqual(dealGame({ seed: 'x', ...RULES }).deal);
  expect(second.deal).toEqual(first.deal);
  expect(await tab.rows()).toHaveLength(2);
});

test('games without a seed get different deals, and are unassisted', async () => {
  const [first, second] = [await created({}), await created({})];
  expect(first.deal).not.toEqual(second.deal);
  expect(first.assisted).toBeUndefined();
});

test('the Action Choice tile marks a game as assisted', async () => {
  expect((await created({ options: { actionChoiceTile: true } })).assisted).toEqual(['tile']);
});

test('a deck that was played before marks a game, with any pool, and even after deleting the first', async () => {
  const first = await created({ seed: 'x' });
  await playFirstMove(first.id);
  await tab.deleteEntry(first.id);
  expect((await created({ seed: 'x', pool: 'open' })).assisted).toEqual(['repeat']);
  expect((await created({ seed: 'x', difficulty: 'expert' })).assisted).toBeUndefined();
});

test('of two games dealt alike, the one played second is marked', async () => {
  const [first, second] = [await created({ seed: 'x' }), await created({ seed: 'x' })];
  await playFirstMove(first.id);
  await playFirstMove(second.id);
  (await tab.sit(first.id)).close();
  expect((await tab.stored(first.id)).assisted).toBeUndefined();
  expect((await tab.stored(second.id)).assisted).toEqual(['repeat']);
});

test('a game is marked once its later cards were seen in another', async () => {
  await tab.bring(upTo(30, { id: 'first' }), upTo(90, { id: 'ahead' }));
  await tab.sit('first');
  expect((await tab.stored('first')).assisted).toEqual(['repeat']);
});

test('playing a deal again starts it afresh, as assisted', async () => {
  const again = await tab.stored(await tab.playAgain({ ...fullGame.input, id: 'g', resigned: true }));
  expect(again).toMatchObject({ deal: fullGame.input.deal, moves: [], assisted: ['repeat'] });
  expect([again.id === 'g', again.resigned, again.guest]).toEqual([false, undefined, undefined]);
});

test("a friend's deal is new to you until you have watched their game", async () => {
  const friends = await tab.stored(await tab.keepGame({ ...fullGame.input, assisted: ['hint'] }));
  const unseen = await tab.stored(await tab.playAgain(friends));
  expect([unseen.assisted, unseen.guest]).toEqual([undefined, undefined]);
  await tab.noteSeen(friends);
  expect((await tab.stored(await tab.playAgain(friends))).assisted).toEqual(['repeat']);
});

test('keeping a game again corrects the name of its player, and adds its marks', async () => {
  const id = await tab.keepGame(fullGame.input, 'Ana');
  await tab.keepGame(fullGame.input, 'Anna');
  await tab.keepGame({ ...fullGame.input, playedBy: 'The sender’s spelling', assisted: ['hint'] });
  expect(await tab.rows()).toMatchObject([{ id, playedBy: 'Anna', assisted: ['hint'] }]);
});

test('a game notes the day on which it begins, and keeps it through a file', async () => {
  const game = await created({ seed: 'day-2026-03-01', nameTags: ['daily'] });
  expect(game.begunOn).toBe(dayOf());
  expect(readGame(JSON.parse(JSON.stringify(game))).value.record).toEqual(game);
});

test.each([
  ['a seed', { ...dealGame({ seed: 'x', ...RULES }), seed: 'x', moves: [] }],
  ['no seed', { ...dealGame({ seed: 'x', ...RULES }), moves: [] }],
  ["another program's seed", { ...dealGame({ seed: 'x', ...RULES }), seed: 'y', moves: [] }],
])('a game with %s gives the same table at another difficulty', async (_, record) => {
  const other = await tab.stored(await tab.playAgain(record, 'expert'));
  expect(other).toMatchObject({ difficulty: 'expert', deal: { ...record.deal, deck: expect.anything() } });
  expect(dealFault(other)).toBeNull();
  expect(other.assisted).toBeUndefined();
});

test('practice goes on from a point as a new, assisted game, and leaves the first alone', async () => {
  await tab.bring(upTo(Infinity, { id: 'g', name: 'Sunday', assisted: ['hint'] }));
  const first = await tab.stored('g');
  expect(await tab.stored(await tab.practiseFrom(first, 40))).toMatchObject({
    name: 'Sunday',
    nameTags: ['practice'],
    moves: first.moves.slice(0, 40),
    assisted: ['hint', 'rewind'],
  });
  expect(await tab.stored('g')).toEqual(first);
});

test("someone else's game is kept once, replaces none of yours, and is in no statistics", async () => {
  await tab.bring(upTo(3, { id: 'g' }));
  const id = await tab.keepGame(upTo(Infinity, { id: 'g' }));
  expect(await tab.keepGame(fullGame.input)).toBe(id);
  expect((await tab.stored('g')).moves).toHaveLength(3);
  const stats = statistics(await tab.rows());
  for (const group of [stats.unassisted, stats.assisted])
    expect(group[fullGame.input.difficulty].games).toBe(0);
});

test('a score sheet is saved again under its id, and one that cannot exist is refused', async () => {
  const sheet = readSheet(sheets[0].input).value;
  const id = await tab.saveSheet(sheet);
  await tab.saveSheet({ ...sheet, id, name: 'Club night' });
  await expect(tab.saveSheet({ ...sheet, id, you: { standing: 16 } })).rejects.toThrow(/standing/);
  expect(await tab.rows()).toMatchObject([{ id, kind: 'sheet', name: 'Club night' }]);
});

test("a game is of a rank only at Expert with exactly that rank's house rules, and stays so if they are retuned", async () => {
  const { twists } = RANKS[2];
  const ranked = await created({ difficulty: 'expert', twists });
  const others = [
    await created({ twists }),
    await created({ difficulty: 'expert', twists: { ...twists, goods: 4 } }),
  ];
  expect([ranked, ...others].map(({ rank }) => rank)).toEqual([3, undefined, undefined]);
  await tab.bring(
    { ...ranked, id: 'retuned', twists: { money: 12 } },
    { ...ranked, id: 'file', rank: undefined },
  );
  const ranks = Object.fromEntries((await tab.rows()).map(({ id, rank }) => [id, rank]));
  expect(ranks).toMatchObject({ retuned: 3, file: 3 });
});
