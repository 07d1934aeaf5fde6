/** Devices that pass library files to each other. */
import fc from 'fast-check';
import { set } from 'idb-keyval';
import { describe, expect, test, vi } from 'vitest';
import { fingerprint } from '../../src/records/identity';
import { libraryTexts } from '../../src/records/library';
import { withChecksum } from '../../src/store/checksum';
import { FORMS } from '../../src/store/library/topics';
import { AGREEING_EDITS, boxAfter, describeTile, tile } from '../support/boxes';
import { refusalIn } from '../support/refusal';
import { disk, newBrowser, newTab, OTHER_TABS, upTo } from './browser';

const SEED = 17;
const upToThree = fc.nat(3);
const day = fc.constantFrom('2026-03-01', '2026-03-09');
const withSome = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const VALUES = {
  box: fc.subarray(AGREEING_EDITS).map((edits) => boxAfter(...edits)),
  puzzle: withSome(
    { solved: fc.boolean(), tries: upToThree },
    { seen: day, first: withSome({ at: upToThree, right: fc.boolean() }) },
  ),
  dailyPuzzle: fc.constant(true),
  drill: fc.nat(25),
  chapter: withSome({ stars: fc.subarray(['win', 'feat', 'margin']), lead: upToThree }),
  mistake: withSome({
    game: fc.constant(upTo(2, { options: {} })),
    mistake: fc.constant({ yours: [] }),
    due: fc.option(day),
    misses: upToThree,
  }),
  'game.review': withSome(
    { game: fc.constantFrom('a', 'b') },
    { rounds: fc.constant([]), firstRounds: fc.constant([]) },
  ),
  'game.summary': withSome(
    { moves: fc.constantFrom(4, 8) },
    {
      par: withSome({ you: upToThree, andrew: upToThree }),
      loss: upToThree,
      lessons: fc.subarray(['network', 'gift']),
    },
  ),
};

const dataOf = (topic, key, value, version = FORMS[topic].version) => ({
  topic,
  key,
  version,
  updatedAt: '2026-03-01T00:00:00Z',
  value,
});

test.each(Object.keys(FORMS))('values of %s merge alike in any order, and however often', (topic) => {
  const { version, read, merge } = FORMS[topic];
  const value = VALUES[topic].map((each) => read(each, version));
  const laws = (a, b, c) => {
    const both = merge(a, b);
    expect(read(both, version)).toEqual(both);
    expect(merge(b, a)).toEqual(both);
    expect(merge(both, a)).toEqual(both);
    expect(merge(both, c)).toEqual(merge(a, merge(b, c)));
  };
  fc.assert(fc.property(value, value, value, laws), { seed: SEED, numRuns: 40 });
});

let tab;

/** An empty browser. The modules hold nothing of the last one but its connection, so they are loaded once. */
async function newDevice(...files) {
  if (!tab) {
    newBrowser();
    tab = await newTab();
  }
  await disk()('readwrite', (store) => new Promise((resolve) => (store.clear().onsuccess = resolve)));
  for (const file of files) await open(file);
}

const fileOf = (...records) => libraryTexts(records)[0];
const read = async (file) => (await tab.readFile(new Blob([file]))).value;
const open = async (file) => tab.importLibrary(await read(file));

async function exported() {
  const { records, data } = await tab.gatherLibrary();
  return fileOf(...records, ...data);
}

describe('whole libraries', () => {
  const dated = { createdAt: '2026-03-01T00:00:00Z', updatedAt: '2026-03-01T00:00:00Z' };
  const game = (id) =>
    withSome(
      { moves: fc.constantFrom(upTo(4).moves, upTo(8).moves, ...(id === 'forked' ? [[OTHER_TABS]] : [])) },
      {
        name: fc.constant('Sunday'),
        guest: fc.constant(true),
        assisted: fc.subarray(['rewind', 'hint'], { minLength: 1 }),
        begunOn: day,
      },
    ).map((notes) => upTo(0, { id, ...dated, ...notes }));
  const values = Object.entries(VALUES).map(([topic, value]) =>
    value.map((each) => dataOf(topic, topic === 'box' ? 'figures' : 'plain', each)),
  );
  const library = fc
    .tuple(game('plain'), ...[game('forked'), ...values].map((each) => fc.option(each, { freq: 4 })))
    .map((records) => fileOf(...records.filter(Boolean)));

  /** Of two games that went different ways, each device leaves its own under the id that they shared. */
  async function contents() {
    const { records, data } = await tab.gatherLibrary();
    const games = records.map(({ id, assisted = [], ...game }) => ({
      ...game,
      assisted: assisted.toSorted(),
    }));
    return [
      ...games,
      ...data.map(({ topic, key, value }) => [
        topic,
        key,
        topic === 'box' ? FORMS.box.merge(value, value) : value,
      ]),
    ]
      .map(fingerprint)
      .sort();
  }

  test('two devices that exchange files end alike, and a second import changes nothing', async () => {
    const exchange = async (first, second) => {
      await newDevice(first, second);
      const [merged, file] = [await contents(), await exported()];
      for (const again of [first, second, file]) {
        const { results, data } = await open(again);
        expect(
          results.filter(({ outcome, noted }) => noted || !['same', 'behind'].includes(outcome)),
        ).toEqual([]);
        expect(data.gained).toEqual({});
      }
      expect(await exported()).toBe(file);
      await newDevice(second, first);
      expect(await contents()).toEqual(merged);
      await newDevice(second, file);
      expect(await contents()).toEqual(merged);
    };
    await fc.assert(fc.asyncProperty(library, library, exchange), { seed: SEED, numRuns: 12 });
  });
});

const stored = async (topic) => (await tab.gatherLibrary()).data.find((data) => data.topic === topic)?.value;
const later = (data) => ({ ...data, updatedAt: '2027-01-01T00:00:00Z' });

test('a later file unsolves no puzzle, shortens no run and brings back no settled retry', async () => {
  const retry = { game: upTo(2, { options: {} }), mistake: { yours: [] }, misses: 0 };
  await newDevice(
    fileOf(
      dataOf('puzzle', 'p', { solved: true, tries: 1 }),
      dataOf('drill', 'd', 25),
      dataOf('mistake', 'm', { ...retry, due: null }),
    ),
  );
  const worse = [
    dataOf('puzzle', 'p', { solved: false, tries: 1 }),
    dataOf('drill', 'd', 1),
    dataOf('mistake', 'm', { ...retry, due: '2027-01-02' }),
    dataOf('dailyPuzzle', '2027-01-01', true),
  ];
  expect((await open(fileOf(...worse.map(later)))).data.gained).toEqual({ dailyPuzzle: 1 });
  expect([(await stored('puzzle')).solved, await stored('drill'), (await stored('mistake')).due]).toEqual([
    true,
    25,
    null,
  ]);
});

const SOUND_BOX = boxAfter(describeTile('Parks'));

test('a box with a 13 VP tile is refused with the reason, and leaves a sound one whole', async () => {
  const file = fileOf(later(dataOf('box', 'figures', { tiles: [tile('Greedy', 13)] })));
  await newDevice(fileOf(dataOf('box', 'figures', SOUND_BOX)), file);
  const [{ problem }] = (await read(file)).problems;
  expect(refusalIn({ ok: false, error: problem }).message).toMatch(/vp.*12/i);
  expect(await stored('box')).toEqual(SOUND_BOX);
});

test('a later release’s value replaces nothing and is reported, and its new topics are passed on', async () => {
  await newDevice(fileOf(dataOf('drill', 'd', 25)));
  const file = fileOf(dataOf('drill', 'd', { best: 3 }, 2), dataOf('medal', 'm', 'gold', 1));
  expect((await open(file)).data).toEqual({ gained: {}, later: 1 });
  expect([await stored('drill'), await stored('medal')]).toEqual([25, 'gold']);
});

describe('a damaged value', () => {
  const sealed = withChecksum(dataOf('box', 'figures', SOUND_BOX));
  const boxes = () => tab.collection('box', FORMS.box);

  test.each([
    ['read', () => boxes().get('figures')],
    ['listed', () => boxes().all()],
    ['written over', () => boxes().put('figures', boxAfter())],
    ['imported over', () => open(fileOf(dataOf('box', 'figures', boxAfter())))],
    ['exported', async () => expect((await tab.gatherLibrary()).damaged).toBe(1)],
  ])('that is %s is kept as a damaged save, whose download can be opened', async (_, meet) => {
    await newDevice();
    await set('data:box:figures', { ...sealed, seal: 1 }, disk());
    await meet();
    const { damaged } = await tab.listLibrary();
    expect([damaged.length, (await tab.gatherLibrary()).damaged]).toEqual([1, 1]);
    await newDevice(await tab.damagedText(damaged[0].id));
    expect(await stored('box')).toEqual(SOUND_BOX);
  });

  test('that an earlier release imported unchecked is reported too', async () => {
    await newDevice();
    const { useDamageFound } = await import('../../src/store/library/damagedData');
    const found = vi.fn();
    useDamageFound.subscribe(found);
    await set(
      'data:box:figures',
      withChecksum(dataOf('box', 'figures', { tiles: [tile('Greedy', 13)] })),
      disk(),
    );
    expect(await boxes().get('figures')).toBeUndefined();
    expect(found).toHaveBeenCalledWith({ topic: 'box' }, expect.anything());
    expect(await tab.damagedText((await tab.listLibrary()).damaged[0].id)).toContain('Greedy');
  });
});
