import { readFileSync } from 'node:fs';
import { setMany } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readSheet } from '../../src/records';
import { libraryTexts } from '../../src/records/library';
import { DAY_MS, dayOf, seedOfDay } from '../../src/store/library/days';
import { statistics } from '../../src/store/library/stats';
import { fullGame, sheets } from '../support/examples';
import { disk, dropConnection, fillDisk, newBrowser, newTab, OTHER_TABS, upTo } from './browser';

let tab;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});
afterEach(() => vi.useRealTimers());

const inDays = (days) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY_MS });
const counts = (version = 1) =>
  tab.collection('count', { version, read: (value) => (value > 0 ? value : undefined) });

async function exported() {
  const { records, data } = await tab.gatherLibrary();
  return new Blob(libraryTexts([...records, ...data]));
}
const importFile = async (file) => tab.importLibrary((await tab.readFile(file)).value);

describe('the bin', () => {
  test('a deleted game comes back whole in another visit, with its review, for 30 days', async () => {
    await tab.bring(upTo(30, { id: 'g', name: 'Sunday' }));
    const [record, rows] = [await tab.stored('g'), await tab.rows()];
    await tab.keepSummary(record, { loss: 7 });
    await tab.deleteEntry('g');
    expect(await tab.gatherLibrary()).toMatchObject({ records: [], data: [] });
    inDays(29.9);
    tab = await newTab();
    const [{ ticket, daysLeft }] = await tab.listBin();
    expect([daysLeft, await tab.restoreEntry(ticket)]).toEqual([1, 'g']);
    expect([await tab.stored('g'), await tab.rows(), await tab.listBin()]).toEqual([record, rows, []]);
    expect(await tab.summaries.get('g')).toMatchObject({ loss: 7 });
  });

  test('after 30 days it is gone, and so is its review', async () => {
    await tab.bring(upTo(30, { id: 'g' }));
    await tab.keepSummary(await tab.stored('g'), { loss: 7 });
    await tab.deleteEntry('g');
    inDays(30.1);
    expect([await tab.listBin(), await tab.summaries.get('g')]).toEqual([[], undefined]);
    expect((await tab.readLoose('bin')).found.size).toBe(0);
  });

  test('restoring overwrites nothing that has taken its id', async () => {
    await tab.bring(upTo(30, { id: 'g' }));
    const restore = await tab.deleteEntry('g');
    await tab.bring(upTo(0, { id: 'g', moves: [OTHER_TABS] }));
    const id = await restore();
    expect([(await tab.stored('g')).moves.length, (await tab.stored(id)).moves.length]).toEqual([1, 30]);
  });
});

describe('what was seen', () => {
  const marks = async (id) => (await tab.stored(id)).assisted;

  test("keeping a friend's game marks nothing, and watching it marks just the games that it was said to", async () => {
    await tab.bring(upTo(10, { id: 'mine' }));
    const friends = await tab.stored(await tab.keepGame(fullGame.input));
    (await tab.sit('mine')).close();
    expect(await marks('mine')).toBeUndefined();
    expect(await tab.gamesSpoiledBy(friends)).toMatchObject([{ id: 'mine' }]);
    await tab.noteSeen(friends);
    expect([await marks('mine'), await tab.gamesSpoiledBy(friends)]).toEqual([['repeat'], []]);
  });

  test('a game that shows no further card spoils nothing, nor does any spoil a finished game', async () => {
    await tab.bring(upTo(60, { id: 'ahead' }), upTo(10, { id: 'given-up', resigned: true }));
    expect(await tab.gamesSpoiledBy(upTo(30))).toEqual([]);
  });

  test('a deck that was watched, though never kept, marks a later game', async () => {
    const daily = { ...fullGame.input, seed: seedOfDay(dayOf()) };
    expect(await tab.spoilsTodaysDeal(daily)).toBe(true);
    await tab.noteSeen(daily);
    expect([await marks(await tab.startFrom(daily)), await tab.spoilsTodaysDeal(daily)]).toEqual([
      ['repeat'],
      false,
    ]);
  });

  test("a game marked as someone else's leaves the statistics, and can come back", async () => {
    await tab.bring(upTo(Infinity, { id: 'g' }));
    const played = async () => statistics(await tab.rows()).unassisted[fullGame.input.difficulty].games;
    await tab.setPlayer('g', ' Ada ');
    expect([await played(), (await tab.rows())[0].playedBy]).toEqual([0, 'Ada']);
    await tab.setPlayer('g', null);
    expect(await played()).toBe(1);
  });
});

describe('sheets', () => {
  const sheet = { ...readSheet(sheets[0].input).value, id: 's' };

  test('a draft counts once it is finished', async () => {
    await tab.saveSheet({ ...sheet, draft: true });
    expect(statistics(await tab.rows()).sheets).toMatchObject({ games: 0, unfinished: 1 });
    await tab.saveSheet(sheet);
    expect(statistics(await tab.rows()).sheets).toMatchObject({ games: 1, unfinished: 0 });
  });

  test("the companion's game keeps its own record through an export, and counts apart at its level", async () => {
    const companion = { round: 7, answers: [{ full: 'boston' }] };
    await tab.saveSheet({ ...sheet, draft: true, difficulty: 'expert', companion });
    const file = await exported();
    newBrowser();
    tab = await newTab();
    await importFile(file);
    expect(await tab.rows()).toMatchObject([{ result: 'playing', round: 7 }]);
    expect((await tab.openEntry('s')).entry.sheet.companion).toEqual(companion);
    await tab.saveSheet({ ...sheet, difficulty: 'expert' });
    expect(statistics(await tab.rows())).toMatchObject({
      companion: { expert: { games: 1 } },
      sheets: { games: 0 },
      first: 'companion',
    });
  });

  test('an entry that the database never got is there in the next visit', async () => {
    await tab.saveSheet(sheet);
    const full = fillDisk();
    await tab.saveSheet({ ...sheet, name: 'Last word' });
    full.mockRestore();
    tab = await newTab();
    expect(await tab.rows()).toMatchObject([{ name: 'Last word' }]);
    expect(localStorage).toHaveLength(0);
  });
});

describe('a dropped connection', () => {
  beforeEach(() => tab.bring(upTo(30, { id: 'g' })));

  test('is made again, for reading and for writing', async () => {
    dropConnection(1);
    expect(await tab.gatherLibrary()).toMatchObject({ records: { length: 1 }, unreadable: false });
    vi.restoreAllMocks();
    dropConnection(2);
    await tab.renameEntry('g', 'Kept');
    expect([tab.useUnsaved.getState().ids, (await tab.stored('g')).name]).toEqual([[], 'Kept']);
  });

  test('that stays down is never taken for an empty library', async () => {
    dropConnection();
    expect((await tab.gatherLibrary()).unreadable).toBe(true);
    expect((await tab.openEntry('g')).status).toBe('unreadable');
    await expect(counts().all()).rejects.toThrow(/did not answer/);
  });
});

describe("a feature's own data", () => {
  test('is left alone if a later release wrote it', async () => {
    await counts(2).put('later', 9);
    await counts().put('later', 1);
    expect([(await counts().all()).size, await counts(2).get('later')]).toEqual([0, 9]);
  });

  test('follows a game that is imported under another id', async () => {
    await tab.bring(upTo(30, { id: 'g' }));
    await tab.keepSummary(await tab.stored('g'), { loss: 7 });
    const file = await exported();
    newBrowser();
    tab = await newTab();
    await tab.bring(upTo(0, { id: 'g', moves: [OTHER_TABS] }));
    const [{ id }] = (await importFile(file)).results;
    expect([id === 'g', [...(await tab.summaries.all()).keys()]]).toEqual([false, [id]]);
  });

  test('lasts in memory while the disk is full', async () => {
    fillDisk();
    await counts().put('a', 3);
    expect([[...(await counts().all())], await tab.rows()]).toEqual([[['a', 3]], []]);
  });
});

test('a stored bin, draft, guest and review open, and so does their export', async () => {
  const fixture = (name) => readFileSync(`tests/fixtures/stored/v2/${name}-with-data.json`, 'utf8');
  const stored = new Map(JSON.parse(fixture('indexeddb')));
  const [, { deletedAt }] = [...stored].find(([key]) => key.startsWith('bin:'));
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(deletedAt) });
  async function expectLibrary() {
    expect(await tab.rows()).toEqual(
      expect.arrayContaining(
        [{ id: 'draft', result: 'playing' }, { playedBy: 'Ada' }].map((row) => expect.objectContaining(row)),
      ),
    );
    expect(await tab.summaries.get('reviewed')).toMatchObject({
      par: { you: 180 },
      loss: 9,
      lessons: ['network'],
    });
  }
  await setMany([...stored], disk());
  await expectLibrary();
  expect(await tab.restoreEntry((await tab.listBin())[0].ticket)).toBe('deleted');

  newBrowser();
  tab = await newTab();
  await importFile(new Blob([fixture('library')]));
  await expectLibrary();
});
