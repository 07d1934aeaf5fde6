import { beforeEach, expect, test, vi } from 'vitest';
import { readScorable } from '../../src/records';
import { libraryTexts } from '../../src/records/library';
import { shownName } from '../../src/words/players';
import { refusalIn } from '../support/refusal';
import { fullGame, games, sheets } from '../support/examples';
import { fillDisk, newBrowser, newTab, OTHER_TABS, upTo } from './browser';

let tab;
beforeEach(async () => {
  newBrowser();
  tab = await newTab();
});

const outcomes = async (...inputs) => (await tab.bring(...inputs)).map(({ outcome }) => outcome);
const fileOf = (value) => new Blob([typeof value === 'string' ? value : JSON.stringify(value)]);

test.each([
  ['an id', { id: 'g' }],
  ['no id', {}],
])('a game with %s is imported once, and a longer run replaces a shorter', async (_, id) => {
  expect(await outcomes(upTo(20, id))).toEqual(['added']);
  expect(await outcomes(upTo(20, id))).toEqual(['same']);
  expect(await outcomes(upTo(40, id))).toEqual(['extended']);
  expect(await outcomes(upTo(30, id))).toEqual(['behind']);
  expect(await tab.rows()).toMatchObject([{ moves: 40 }]);
});

test('a game whose moves diverge is kept beside its namesake, once', async () => {
  const other = upTo(0, { id: 'g', moves: [OTHER_TABS] });
  await tab.bring(upTo(20, { id: 'g' }));
  expect(await outcomes(other)).toEqual(['beside']);
  expect(await outcomes(other)).toEqual(['same']);
  expect(await tab.rows()).toHaveLength(2);
  expect((await tab.stored('g')).moves).toHaveLength(20);
});

test('another deal under the same id overwrites nothing', async () => {
  const other = games.find((game) => game !== fullGame).input;
  expect(await outcomes(upTo(0, { id: 'g' }), { ...other, id: 'g' })).toEqual(['added', 'beside']);
  expect((await tab.stored('g')).deal).toEqual(fullGame.input.deal);
});

test('two games with their own ids stay two, though one begins like the other', async () => {
  expect(await outcomes(upTo(40, { id: 'a' }), upTo(20, { id: 'b' }), upTo(20, { id: 'a~copy' }))).toEqual([
    'added',
    'added',
    'added',
  ]);
});

test('the marks of both copies survive, whichever is longer', async () => {
  await tab.bring(upTo(20, { id: 'g', assisted: ['rewind'], name: 'Mine' }));
  await tab.bring(upTo(40, { id: 'g', name: 'Old name' }));
  await tab.bring(upTo(10, { id: 'g', assisted: ['hint'] }));
  expect(await tab.stored('g')).toMatchObject({
    assisted: ['rewind', 'hint'],
    name: 'Mine',
    moves: { length: 40 },
  });
});

test('a game that the file says is someone else’s becomes so, and a file that does not say so leaves it', async () => {
  await tab.bring(upTo(20, { id: 'g' }));
  expect(await tab.bring(upTo(20, { id: 'g', guest: true, playedBy: 'Ada' }))).toMatchObject([
    { noted: true },
  ]);
  expect(await tab.bring(upTo(40, { id: 'g' }))).toMatchObject([{ outcome: 'extended' }]);
  expect(await tab.rows()).toMatchObject([{ guest: true, playedBy: 'Ada', moves: 40 }]);
});

test('someone else’s game with no id never passes for one of yours', async () => {
  await tab.bring(upTo(20, { id: 'g' }));
  expect(await outcomes(upTo(40, { guest: true }))).toEqual(['added']);
  expect(await tab.stored('g')).toMatchObject({ moves: { length: 20 } });
});

test('a name that only the file has is taken, and one that differs is left for the player to choose', async () => {
  await tab.bring(upTo(20, { id: 'g', nameTags: ['sharedDeal'] }));
  expect(await tab.bring(upTo(20, { id: 'g', name: 'Sunday' }))).toMatchObject([
    { noted: true, rivalNames: [] },
  ]);
  expect(await tab.bring(upTo(20, { id: 'g', name: 'Monday' }))).toMatchObject([
    { noted: false, rivalNames: [{ of: 'name', notes: { name: 'Monday' } }] },
  ]);
  expect((await tab.rows()).map(shownName)).toEqual(['Sunday']);
});

test('a resignation is imported, and an earlier export does not take it back', async () => {
  await tab.bring(upTo(20, { id: 'g' }));
  await tab.bring(upTo(20, { id: 'g', resigned: true }));
  await tab.bring(upTo(20, { id: 'g' }));
  expect(await tab.rows()).toMatchObject([{ result: 'resigned' }]);
});

test('a record with the Action Choice tile is assisted, whatever it says', async () => {
  await tab.bring(upTo(0, { options: { actionChoiceTile: true } }));
  expect(await tab.rows()).toMatchObject([{ assisted: ['tile'] }]);
});

const SHEET = { ...sheets[0].input, id: 's', name: 'Club night' };
const CORRECTED = { ...SHEET, you: { track: 99 } };

test('a sheet is imported once, with its id or without', async () => {
  expect(await outcomes(SHEET)).toEqual(['added']);
  expect([...(await outcomes(SHEET)), ...(await outcomes(sheets[0].input))]).toEqual(['same', 'same']);
});

test.each([
  ['its id', CORRECTED],
  ['its name', { ...CORRECTED, id: undefined }],
])('a corrected sheet, known by %s, waits for a choice, and replacing bins the old one', async (_, input) => {
  await tab.bring(SHEET);
  const before = await tab.rows();
  const [{ rival }] = await tab.bring(input);
  expect([rival.kept.name, await tab.rows()]).toEqual(['Club night', before]);
  await tab.settleRival(rival, 'replace');
  expect(await tab.rows()).toMatchObject([{ id: 's', you: { lines: { track: 99 } } }]);
  expect(await tab.listBin()).toMatchObject([{ row: before[0] }]);
  expect(await outcomes(input)).toEqual(['same']);
});

test('keeping both sheets names them apart, and neither is asked about again', async () => {
  await tab.bring(SHEET);
  await tab.settleRival((await tab.bring(CORRECTED))[0].rival, 'both');
  expect((await tab.rows()).map(shownName).sort()).toEqual(['Club night', 'Club night (from a file)']);
  expect(await outcomes(SHEET, CORRECTED)).toEqual(['same', 'same']);
});

test('a sheet finished in another browser is finished here, and an earlier draft does not reopen it', async () => {
  await tab.bring({ ...SHEET, draft: true });
  expect(await outcomes(SHEET)).toEqual(['extended']);
  expect(await outcomes({ ...SHEET, draft: true })).toEqual(['same']);
  expect((await tab.rows())[0].result).not.toBe('playing');
});

const manyGames = (count) => {
  const { game } = readScorable(upTo(3)).value;
  const copy = (_, id) => ({ kind: 'game', game: { ...game, record: { ...game.record, id: String(id) } } });
  return { items: Array.from({ length: count }, copy), data: [] };
};

test('an import into storage that fills up reports just what is on the disk, and can be finished later', async () => {
  let full;
  const report = await tab.importLibrary(manyGames(550), { onProgress: () => (full ??= fillDisk()) });
  expect(report).toMatchObject({ results: { length: 100 }, left: 450, stopped: 'refused' });
  expect([(await tab.rows()).length, tab.useUnsaved.getState().ids]).toEqual([100, []]);
  full.mockRestore();
  expect((await tab.importLibrary(manyGames(550))).left).toBe(0);
  expect(await tab.rows()).toHaveLength(550);
});

test('a cancelled import keeps what it reports', async () => {
  const cancel = new AbortController();
  const report = await tab.importLibrary(manyGames(150), {
    signal: cancel.signal,
    onProgress: () => cancel.abort(),
  });
  expect(report).toMatchObject({ results: { length: 100 }, left: 50, stopped: 'cancelled' });
  expect(await tab.rows()).toHaveLength(100);
});

test.each([
  ['is not JSON', 'Dear diary, ', 'notJson'],
  ['is a log of JSON lines', '{"at":1}\n', 'badSyntax'],
  ['is a list', '[', 'recordTooLarge'],
])('a large file that %s is refused from its start alone', async (_, start, code) => {
  const head = new Blob([start.repeat(100)]);
  const slice = vi.fn(() => head);
  expect((await tab.readFile({ size: 150e6, slice })).error.code).toBe(code);
  expect(slice).toHaveBeenCalledOnce();
});

test.each(['utf8', 'utf16le'])('a large library in %s opens wherever its kind stands', async (encoding) => {
  const text = JSON.stringify({
    games: [upTo(3)],
    note: 'x'.repeat(1.2e6),
    kind: 'carnegie-library',
    version: 1,
  });
  expect((await tab.readFile(new Blob([Buffer.from(text, encoding)]))).value.items).toHaveLength(1);
  const other = new Blob([Buffer.from(text.replace('carnegie-library', 'other'), encoding)]);
  const whole = vi.spyOn(other, 'arrayBuffer');
  expect([(await tab.readFile(other)).error.code, whole.mock.calls]).toEqual(['recordTooLarge', []]);
});

test('odd ids, names and dates are kept within bounds, and the game is listed', async () => {
  const odd = upTo(3, { id: 'x'.repeat(5000), name: 'n'.repeat(5000), updatedAt: '+200000-01-01T00:00:00Z' });
  await tab.bring(odd, upTo(3, { id: '\ud800', updatedAt: 'March 3, 2020' }), upTo(3, { id: '__proto__' }));
  expect(await outcomes(odd)).toEqual(['same']);
  const rows = await tab.rows();
  expect(rows).toHaveLength(3);
  for (const { id, name = '' } of rows) expect(encodeURIComponent(id).length + name.length).toBeLessThan(200);
});

test('an exported library comes back whole in another browser, and importing it twice adds nothing', async () => {
  await tab.bring(...games.map(({ input }) => input), ...sheets.slice(0, 9).map(({ input }) => input));
  await tab.keepGame(fullGame.input);
  await tab.practiseFrom(fullGame.input, 30);
  const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
  const [rows, { records }] = [await tab.rows(), await tab.gatherLibrary()];

  newBrowser();
  tab = await newTab();
  const { items, problems } = (await tab.readFile(fileOf(libraryTexts(records)[0]))).value;
  expect(problems).toEqual([]);
  await tab.importItems(items);
  expect(new Set((await tab.importItems(items)).map(({ outcome }) => outcome))).toEqual(new Set(['same']));
  expect(byId(await tab.rows())).toEqual(byId(rows));
  expect(byId((await tab.gatherLibrary()).records)).toEqual(byId(records));
});

test('reading a library names each game at fault, and changes nothing', async () => {
  const illegal = upTo(0, { moves: [OTHER_TABS, { type: 'done' }] });
  const reading = await tab.readFile(
    fileOf({ kind: 'carnegie-library', version: 1, games: [upTo(9), illegal] }),
  );
  expect(reading.value).toMatchObject({
    items: { length: 1 },
    problems: [
      {
        place: { list: 'games', number: 2 },
        problem: { move: 1 },
      },
    ],
  });
  expect(await tab.rows()).toEqual([]);
});

test('a file over 200 MB is refused unread', async () => {
  expect(refusalIn(await tab.readFile({ size: 200 * 1024 * 1024 + 1 })).message).toMatch(/200 MB/);
});
