import { beforeEach, expect, test } from 'vitest';
import { chapterOf } from '../../src/campaign/chapters';
import { tryAt } from '../../src/campaign/tries';
import { unpackMoves } from '../../src/coach/puzzles/packing';
import { startGame } from '../../src/engine';
import { newRecord } from '../../src/records';
import proofs from '../fixtures/campaign.json';
import { newBrowser, newTab } from './browser';

let tab;
beforeEach(async () => {
  newBrowser();
  tab = {
    ...(await newTab()),
    ...(await import('../../src/store/campaign/playing')),
    ...(await import('../../src/store/campaign/progress')),
  };
});

function wonGame(id, notes) {
  const { setup } = tryAt(chapterOf(id), proofs[id].seed);
  const { moves, state } = unpackMoves(startGame(setup), proofs[id].moves);
  return [newRecord(setup, { chapter: id, ...notes }, moves), state];
}

test('a second try at a short chapter is not assisted, and undo stops where you took over', async () => {
  await tab.startChapter(chapterOf('books'));
  const id = await tab.startChapter(chapterOf('books'));
  const record = await tab.stored(id);
  expect(record).toMatchObject({ chapter: 'books', takenOverAt: record.moves.length });
  expect(record.assisted).toBeUndefined();
  await tab.sit(id);
  tab.game().undo(true);
  expect(tab.game().record.moves).toHaveLength(record.takenOverAt);
});

test('a try is not assisted when its four cards fall as they did before, unless it is played again', async () => {
  const { playAgain } = await import('../../src/store/library/starting');
  const tries = [];
  // There are 24 orders.
  while (tries.length < 25) tries.push(await tab.stored(await tab.startChapter(chapterOf('books'))));
  expect(new Set(tries.map(({ deal }) => deal.deck.join())).size).toBeLessThan(25);
  expect(tries.flatMap(({ assisted = [] }) => assisted)).toEqual([]);
  const again = await tab.stored(await playAgain({ ...tries[0], moves: [] }));
  expect(again.assisted).toEqual(['repeat']);
});

test('stars are kept, a worse result takes none away, and the next chapter follows', async () => {
  await tab.keepStars(...wonGame('mill'));
  const best = await tab.chapterResults.get('mill');
  expect(best.stars).toEqual(['win', 'feat', 'margin']);
  await tab.noteResult('mill', { stars: ['win'], lead: 1 });
  const results = await tab.chapterResults.all();
  expect(results.get('mill')).toEqual(best);
  expect(tab.nextChapter(results).id).toBe('telegraph');
});

test.each([{ assisted: ['hint'] }, { guest: true }])('a game with %j earns no star', async (notes) => {
  await tab.keepStars(...wonGame('mill', notes));
  expect((await tab.chapterResults.all()).size).toBe(0);
});
