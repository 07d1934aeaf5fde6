import { get, set } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { withChecksum } from '../../src/store/checksum';
import { problemWords } from '../../src/words/problems';
import { sheets } from '../support/examples';
import { disk, fillDisk, newBrowser, newTab, OTHER_TABS, upTo } from './browser';

beforeEach(newBrowser);

const sheet = { ...sheets[0].input, id: 's' };

async function seated(moves = 0) {
  const tab = await newTab();
  await tab.bring(upTo(moves, { id: 'g' }));
  await tab.sit('g');
  return tab;
}

/** Does something in a tab that closes before the database hears of it. */
async function andClose(tab, action) {
  const hung = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(() => ({}));
  action(tab);
  await vi.waitFor(() => expect(hung).toHaveBeenCalled());
  hung.mockRestore();
}

test('each move is saved, and leaves the journal once the database has it', async () => {
  const tab = await seated();
  tab.step();
  tab.step();
  expect(localStorage.length).toBe(1);
  expect((await tab.rows())[0]).toMatchObject({ id: 'g', moves: 2, result: 'playing' });
  expect(localStorage.length).toBe(0);
  expect((await (await newTab()).stored('g')).moves).toEqual(upTo(2).moves);
});

test('each move goes to the database at once, with no pause to wait for', async () => {
  const tab = await seated();
  for (let count = 1; count <= 3; count++) {
    tab.step();
    expect((await tab.readSlot('g')).saved.record.moves).toHaveLength(count);
  }
});

test('no two saves share a key, so a tab that removes one entry cannot remove a newer one', async () => {
  const tab = await seated();
  const set = vi.spyOn(localStorage, 'setItem');
  tab.step();
  tab.step();
  await tab.saveSheet(sheet);
  await tab.saveSheet(sheet);
  const keys = set.mock.calls.map(([key]) => key);
  expect(new Set(keys).size).toBe(4);
  // The first two releases read these, and take an entry that they cannot play for damage.
  expect(keys.filter((key) => /^carnegie-solo:(journal|sheet):/.test(key))).toEqual([]);
});

/** An entry for the game "g", as the tab that opened it would write it with that many moves. */
async function journalEntry(moves, changes = {}, version = 1) {
  const { writer, revision, record } = await get('saved:g', disk());
  const played = { ...record, moves: upTo(moves).moves, ...changes };
  const entry = { base: { writer, revision }, writer: 'w', revision: revision + 1, record: played };
  return JSON.stringify(withChecksum(entry, version));
}

test.each([
  ['format', {}, 99],
  ['edition', { edition: 99 }, 1],
  ['move', { moves: [{ type: 'teleport' }] }, 1],
])('an entry with a later release’s %s is left for that release', async (_, changes, version) => {
  const tab = await seated(1);
  localStorage.setItem('carnegie-solo:saving:t:g', await journalEntry(2, changes, version));
  expect(await tab.listLibrary()).toMatchObject({ rows: [{ id: 'g', moves: 1 }], damaged: [] });
  expect(localStorage).toHaveLength(1);
});

test('an earlier release’s entry is left to its tab while that holds the game, and folded in afterwards', async () => {
  const tab = await newTab();
  await tab.bring(upTo(1, { id: 'g' }));
  localStorage.setItem('carnegie-solo:journal:w:g', await journalEntry(2));
  const held = [{ name: 'carnegie-solo:game:g' }];
  vi.stubGlobal('navigator', { locks: { query: async () => ({ held }) } });
  expect(await tab.rows()).toMatchObject([{ moves: 1 }]);
  expect(localStorage).toHaveLength(1);
  held.pop();
  expect(await tab.rows()).toMatchObject([{ moves: 2 }]);
  expect(localStorage).toHaveLength(0);
});

test('an earlier release’s entry for a sheet is folded in', async () => {
  const tab = await newTab();
  await tab.saveSheet(sheet);
  const record = { ...(await get('saved:s', disk())).record, name: 'Last word' };
  localStorage.setItem(
    'carnegie-solo:sheet:s',
    JSON.stringify(withChecksum({ writer: 'w', revision: 1, record })),
  );
  expect(await tab.rows()).toMatchObject([{ name: 'Last word' }]);
  expect(localStorage).toHaveLength(0);
});

test('a move that reached only the journal is there on the next start', async () => {
  await andClose(await seated(1), (tab) => tab.step());
  expect((await get('saved:g', disk())).record.moves).toHaveLength(1);
  expect((await (await newTab()).stored('g')).moves).toHaveLength(2);
  expect(localStorage.length).toBe(0);
});

test('an undo that reached only the journal wins over the longer record in the database', async () => {
  await andClose(await seated(2), (tab) => tab.game().undo());
  expect((await (await newTab()).stored('g')).moves).toHaveLength(1);
});

test('a stale journal entry takes back no later move, and makes no copy', async () => {
  const tab = await seated();
  tab.step();
  const key = localStorage.key(0);
  const stale = localStorage.getItem(key);
  tab.step();
  await tab.rows();
  localStorage.setItem(key, stale);
  const second = await newTab();
  await second.sit('g');
  expect(second.game().record.moves).toHaveLength(2);
  second.step();
  await second.rows();
  localStorage.setItem(key, stale);
  expect(await (await newTab()).rows()).toMatchObject([{ id: 'g', moves: 3 }]);
});

test('two tabs that play different moves without a lock keep both games', async () => {
  const first = await seated();
  const second = await newTab();
  await second.sit('g');
  first.step();
  await first.rows();
  second.game().play([OTHER_TABS]);
  const copy = (await second.rows()).find(({ id }) => id !== 'g');
  expect((await second.stored('g')).moves).toEqual(upTo(1).moves);
  expect(await second.stored(copy.id)).toMatchObject({
    moves: [OTHER_TABS],
    nameTags: ['fromTab'],
  });
  await vi.waitFor(() => expect(second.game().record.moves).toEqual(upTo(1).moves));
});

test('every note given in another tab survives the next move', async () => {
  const playing = await seated(1);
  const other = await newTab();
  await other.renameEntry('g', '  Sunday ');
  await other.setPlayer('g', 'Ada');
  await other.amendEntry('g', () => ({ assisted: ['hint'], seed: 'noted' }));
  playing.step();
  const notes = { name: 'Sunday', guest: true, playedBy: 'Ada', assisted: ['hint'], seed: 'noted' };
  expect(await playing.stored('g')).toMatchObject({ ...notes, moves: { length: 2 } });
});

test('the table takes up a note at once, and keeps what can be redone', async () => {
  const tab = await seated(2);
  tab.game().undo();
  await tab.setPlayer('g', 'Ada');
  await vi.waitFor(() => expect(tab.game().record).toMatchObject({ guest: true, playedBy: 'Ada' }));
  expect(tab.game().undone).toHaveLength(1);
});

test('a game deleted in another tab stays deleted after a move, and can be restored', async () => {
  const playing = await seated(1);
  const restore = await (await newTab()).deleteEntry('g');
  playing.step();
  expect(await playing.rows()).toEqual([]);
  await vi.waitFor(() => expect(playing.game().record).toBeNull());
  expect(localStorage).toHaveLength(0);
  await restore();
  expect(await playing.rows()).toMatchObject([{ id: 'g', moves: 1 }]);
});

test('a sheet deleted in another tab stays deleted, and its next entry is refused with the reason', async () => {
  const tab = await newTab();
  await tab.saveSheet(sheet);
  const restore = await (await newTab()).deleteEntry('s');
  await expect(tab.saveSheet(sheet)).rejects.toThrow(/deleted in another tab/);
  expect(await tab.rows()).toEqual([]);
  await restore();
  await tab.saveSheet({ ...sheet, name: 'Back' });
  expect(await tab.rows()).toMatchObject([{ name: 'Back' }]);
});

test('the table takes up a longer run that is imported while it is open', async () => {
  const tab = await seated(1);
  await tab.bring(upTo(3, { id: 'g' }));
  await vi.waitFor(() => expect(tab.game().record.moves).toHaveLength(3));
  tab.step();
  expect(await tab.rows()).toMatchObject([{ id: 'g', moves: 4 }]);
});

test('with the disk full the game goes on, and is saved as soon as there is room', async () => {
  const tab = await seated();
  const full = fillDisk();
  tab.step();
  tab.step();
  const id = await tab.createGame({ difficulty: 'normal', pool: 'base', options: {} });
  expect(tab.useUnsaved.getState().ids).toEqual(['g', id]);
  expect((await tab.stored('g')).moves).toHaveLength(2);
  expect((await tab.gatherLibrary()).records).toHaveLength(2);
  full.mockRestore();
  tab.step();
  await tab.rows();
  expect(tab.useUnsaved.getState().ids).toEqual([]);
  expect((await get('saved:g', disk())).record.moves).toHaveLength(3);
  expect(await get(`saved:${id}`, disk())).toBeDefined();
});

test('saves that were refused never overwrite what another tab played meanwhile', async () => {
  const tab = await seated();
  const full = fillDisk();
  const noJournal = vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  tab.step();
  await tab.rows();
  full.mockRestore();
  noJournal.mockRestore();
  const other = await newTab();
  await other.sit('g');
  other.game().play([OTHER_TABS]);
  await other.rows();
  tab.step();
  expect((await tab.rows()).map(({ moves }) => moves).sort()).toEqual([1, 2]);
  expect((await other.stored('g')).moves).toEqual([OTHER_TABS]);
});

test('with no database at all the journal carries a game from visit to visit, and listing changes nothing', async () => {
  vi.stubGlobal('indexedDB', undefined);
  (await seated()).step();
  const second = await newTab();
  await second.sit('g');
  second.step();
  const third = await newTab();
  expect(await third.rows()).toMatchObject([{ id: 'g', moves: 2 }]);
  const heard = vi.fn();
  third.onChange(heard);
  await third.rows();
  expect(heard).not.toHaveBeenCalled();
  expect(third.useUnsaved.getState().ids).toEqual(['g']);
});

test('a damaged save hides no other, and can be downloaded', async () => {
  const tab = await newTab();
  await tab.bring(upTo(5, { id: 'sound' }), upTo(5, { id: 'rowless' }), upTo(5, { id: 'illegal' }));
  await set('row:rowless', { stored: 1, kind: 'game' }, disk());
  await set('saved:text', 'garbage', disk());
  await set('saved:later', { stored: 99 }, disk());
  const illegal = await get('saved:illegal', disk());
  illegal.record.moves[1] = { type: 'done' };
  await set('saved:illegal', withChecksum({ writer: 'w', revision: 1, record: illegal.record }), disk());
  localStorage.setItem('carnegie-solo:journal:w:cut', '{"stored":1,"wri');

  expect((await tab.openEntry('illegal')).status).toBe('damaged');
  const { rows, damaged } = await tab.listLibrary();
  expect(rows.map(({ id }) => id).sort()).toEqual(['rowless', 'sound']);
  expect(damaged).toHaveLength(4);
  expect(problemWords(damaged.find(({ id }) => id === 'later').problem)).toMatch(/later release/);
  expect(await Promise.all(damaged.map(({ id }) => tab.damagedText(id)))).toEqual(
    expect.arrayContaining(['garbage', '{"stored":1,"wri', JSON.stringify(illegal.record)]),
  );
  expect(await tab.gatherLibrary()).toMatchObject({ records: { length: 2 }, damaged: 4 });
});

test('a save that was changed on the disk is damaged, and what it downloads as can be imported', async () => {
  const tab = await newTab();
  await tab.bring(upTo(5, { id: 'g', name: 'Sunday' }));
  const saved = await get('saved:g', disk());
  await set('saved:g', { ...saved, record: { ...saved.record, name: {} } }, disk());
  expect(await tab.openEntry('g')).toMatchObject({
    status: 'damaged',
    problem: { code: 'saveDamaged' },
  });
  await tab.bring(JSON.parse(await tab.damagedText('g')));
  expect(await tab.listLibrary()).toMatchObject({ rows: [{ moves: 5 }], damaged: [{ id: 'g' }] });
});

test('listing reads no record', async () => {
  const tab = await newTab();
  await tab.bring(upTo(5, { id: 'a' }), upTo(9, { id: 'b' }));
  const [one, all] = ['get', 'getAll'].map((method) => vi.spyOn(IDBObjectStore.prototype, method));
  expect(await tab.rows()).toHaveLength(2);
  expect(one).not.toHaveBeenCalled();
  expect(all.mock.calls.map(([range]) => range.lower)).toEqual(['row:']);
});

test('importing many games takes a few transactions, and importing them again writes nothing', async () => {
  const tab = await newTab();
  const many = Array.from({ length: 250 }, (_, index) => upTo(1, { id: `g${index}` }));
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.bring(...many);
  expect(transactions.mock.calls.filter(([, mode]) => mode === 'readwrite')).toHaveLength(3);
  expect(await tab.rows()).toHaveLength(250);
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put');
  await tab.bring(...many);
  expect(puts).not.toHaveBeenCalled();
});

test('a deleted game comes back as it was', async () => {
  const tab = await newTab();
  await tab.bring(upTo(5, { id: 'g', name: 'Mine' }));
  const before = await tab.stored('g');
  const restore = await tab.deleteEntry('g');
  expect(await tab.rows()).toEqual([]);
  expect(await tab.openEntry('g')).toEqual({ status: 'missing' });
  await restore();
  expect(await tab.stored('g')).toEqual(before);
});

test('settings are remembered, and one bad value costs no other', async () => {
  (await newTab()).useSettings.getState().set({ theme: 'dark', pool: 'open' });
  const stored = JSON.parse(localStorage.getItem('carnegie-solo:settings'));
  expect(stored.stored).toBe(1);
  localStorage.setItem('carnegie-solo:settings', JSON.stringify({ ...stored, pool: 7 }));
  expect((await newTab()).useSettings.getState()).toMatchObject({
    theme: 'dark',
    pool: 'base',
    animate: true,
  });
});
