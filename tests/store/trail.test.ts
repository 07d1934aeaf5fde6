import { beforeEach, expect, test } from 'vitest';
import { keepPlan } from '../../src/store/game/keptPlan';
import { newBrowser, newTab, upTo } from './browser';

beforeEach(newBrowser);

const SALE = { type: 'sellGoods', count: 1 };

async function reload(moves) {
  const tab = await newTab();
  if (moves !== undefined) await tab.bring(upTo(moves, { id: 'g' }));
  await tab.sit('g');
  return tab.game;
}

test('redo outlasts a reload', async () => {
  const before = await reload(9);
  for (let presses = 0; presses < 4; presses++) before().undo();
  const game = await reload();
  expect(game().record.moves).toHaveLength(5);
  for (let presses = 0; presses < 4; presses++) game().redo();
  expect(game().record.moves).toEqual(upTo(9).moves);
});

test('one gesture is one undo and one redo, after a reload too', async () => {
  (await reload(3))().play([SALE, upTo(4).moves[3]]);
  (await reload())().undo();
  const game = await reload();
  expect(game().record.moves).toHaveLength(3);
  game().redo();
  expect(game().record.moves).toHaveLength(5);
});

test('what was undone is not offered in a game that has since gone on elsewhere', async () => {
  (await reload(5))().undo();
  expect((await reload(8))().undone).toEqual([]);
});

test('a damaged trail costs only the redo', async () => {
  (await reload(5))().undo();
  localStorage.setItem('carnegie-solo:trails', '[{"id":"g","undone":7');
  expect((await reload())()).toMatchObject({ undone: [], record: { moves: upTo(4).moves } });
});

test('a kept plan outlasts a reload, until it is dropped', async () => {
  const plan = keepPlan(upTo(9), 5);
  (await reload(5))().keep(plan);
  const game = await reload();
  expect(game().plan).toEqual(plan);
  game().keep(null);
  expect((await reload())().plan).toBeNull();
});
