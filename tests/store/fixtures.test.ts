/** What earlier releases stored and exported. Add a folder for a new form; never rewrite an old one. */
import { readFileSync } from 'node:fs';
import { setMany } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { unpackGame } from '../../src/records/link';
import { scoreSheet, scoreTable } from '../../src/engine';
import { followGame } from '../../src/engine/companion/game';
import { companionDraftOf } from '../../src/store/companion/draft';
import { disk, newBrowser, newTab } from './browser';

const text = (name, version = 1) => readFileSync(`tests/fixtures/stored/v${version}/${name}`, 'utf8');
const json = (name, version) => JSON.parse(text(name, version));

beforeEach(newBrowser);

async function importFixture(tab, name, version) {
  const { items, problems } = (await tab.readFile(new Blob([text(name, version)]))).value;
  expect(problems).toEqual([]);
  return (await tab.importItems(items)).map(({ outcome }) => outcome);
}

test('storage of version 1 opens, with the move in its journal and its settings', async () => {
  await setMany(json('indexeddb.json'), disk());
  for (const [key, value] of Object.entries(json('local-storage.json'))) localStorage.setItem(key, value);
  const tab = await newTab();
  expect(await tab.gatherLibrary()).toMatchObject({ records: { length: 5 }, damaged: 0 });
  expect((await tab.stored('playing')).moves).toHaveLength(3);
  expect(tab.useSettings.getState()).toMatchObject({ theme: 'dark', difficulty: 'expert', warnings: false });
});

test('storage of version 1 still knows its games and its decks', async () => {
  await setMany(json('indexeddb.json'), disk());
  const tab = await newTab();
  expect(await importFixture(tab, 'library.json')).toEqual(Array(5).fill('same'));
  expect((await tab.stored(await tab.startFrom(json('game.json')))).assisted).toEqual(['repeat']);
});

test('exports of version 1 import, to the same results in the same CSV columns', async () => {
  const tab = await newTab();
  for (const name of ['game.json', 'sheet.json']) expect(await importFixture(tab, name)).toEqual(['added']);
  await importFixture(tab, 'library.json');
  const lines = tab.resultsCsv(await tab.rows()).split('\r\n');
  const before = text('results.csv').split(/\r?\n/);
  expect(lines.map((line, index) => line.slice(0, before[index].length))).toEqual(before);
});

test('links of version 1 open', async () => {
  const open = async (link) => (await unpackGame(link.split('/')[2])).value.record;
  const { deal, moves } = json('game.json');
  expect(await open(json('links.json').deal)).toMatchObject({ deal, moves: [] });
  expect(await open(json('links.json').game)).toMatchObject({ deal, moves });
});

test('storage of version 2 opens with its figures, and knows its own export', async () => {
  await setMany(json('indexeddb.json', 2), disk());
  const tab = await newTab();
  expect(await tab.gatherLibrary()).toMatchObject({ records: { length: 4 }, damaged: 0 });
  const {
    entry: { game },
  } = await tab.openEntry('boxed');
  expect(scoreTable(game.state)).toMatchObject({ you: { total: 13 }, andrew: { total: 144 } });
  const {
    entry: { sheet },
  } = await tab.openEntry('sheet');
  expect(scoreSheet(sheet)).toMatchObject({ you: { total: 64 }, andrew: { total: 72 } });
  expect(await importFixture(tab, 'library.json', 2)).toEqual(Array(4).fill('same'));
});

test('only a record of version 2 is stored as version 2, which an older copy leaves alone', async () => {
  const tab = await newTab();
  await importFixture(tab, 'library.json', 2);
  const stored = async (id) => (await tab.readSlot(id)).saved.stored;
  expect(await Promise.all(['boxed', 'begun', 'sheet', 'plain'].map(stored))).toEqual([2, 2, 2, 1]);
});

test('links of version 2 open', async () => {
  const open = async (link) => (await unpackGame(link.split('/')[2])).value.record;
  const { figures, options, moves } = json('library.json', 2).games.find(({ id }) => id === 'boxed');
  expect(await open(json('links.json', 2).deal)).toMatchObject({ figures, options, moves: [] });
  expect(await open(json('links.json', 2).game)).toMatchObject({ figures, options, moves });
});

async function expectVersion3(tab) {
  const { chapterResults } = await import('../../src/store/campaign/progress');
  expect(await tab.gatherLibrary()).toMatchObject({ records: { length: 3 }, damaged: 0 });
  const [twisted, chapter, companion] = await Promise.all(
    ['twisted', 'chapter', 'companion'].map(async (id) => (await tab.openEntry(id)).entry),
  );
  expect(twisted.game.record).toMatchObject({
    name: 'With house rules',
    nameTags: ['sharedDeal', 'fromTab'],
    begunOn: '2026-12-29',
  });
  expect(scoreTable(twisted.game.state)).toMatchObject({ you: { total: 26 }, andrew: { total: 145 } });
  expect(chapter.game.record).toMatchObject({ chapter: 'books', takenOverAt: 155 });
  expect(scoreTable(chapter.game.state)).toMatchObject({ you: { total: 132 }, andrew: { total: 87 } });
  expect(await chapterResults.get('books')).toEqual({ stars: ['win', 'feat', 'margin'], lead: 45 });
  const { game } = companionDraftOf(companion.sheet);
  expect(game).toMatchObject({ twists: { andrewNetwork: true }, rounds: { length: 3 } });
  expect(scoreTable(followGame(game).state).andrew.total).toBe(20);
}

test('storage of version 3 opens with its house rules, chapter and stars, and knows its own export', async () => {
  await setMany(json('indexeddb.json', 3), disk());
  const tab = await newTab();
  await expectVersion3(tab);
  expect(await importFixture(tab, 'library.json', 3)).toEqual(Array(3).fill('same'));
});

test('an export of version 3 imports whole', async () => {
  const tab = await newTab();
  await tab.importLibrary((await tab.readFile(new Blob([text('library.json', 3)]))).value);
  await expectVersion3(tab);
});

test('links of version 3 open', async () => {
  const open = async (link) => (await unpackGame(link.split('/')[2])).value.record;
  const { twists, moves } = json('library.json', 3).games.find(({ id }) => id === 'twisted');
  expect(await open(json('links.json', 3).deal)).toMatchObject({ twists, moves: [] });
  expect(await open(json('links.json', 3).game)).toMatchObject({ twists, moves });
});
