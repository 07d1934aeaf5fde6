/** An owner's figures. The examples of version 2 cover whole games with them. */
import { describe, expect, test } from 'vitest';
import { DONATIONS, donationRule, editionOf, PROJECTS, recordOf, scoreSheet } from '../../src/engine';
import { newRecord, readFigures, readGame, readSheet } from '../../src/records';
import { setupFingerprint } from '../../src/records/identity';
import { packDeal, unpackGame } from '../../src/records/link';
import { fullGame, sheets } from '../support/examples';
import { refusalIn } from '../support/refusal';

const sheetWith = (figures, you = {}, andrew = {}) =>
  readSheet({ kind: 'carnegie-sheet', version: 2, edition: 1, figures, you, andrew });
const gameWith = (fields) => readGame({ ...fullGame.input, moves: [], version: 2, ...fields }).value.record;
const side = (...first) => ({
  tabs: { housing: { A: [...first, ...Array(6 - first.length).fill({ cost: 1, vp: 1 })] } },
});
const tile = (fields) => ({ donations: { 'health-east': { name: 'Tile', vp: 2, per: 'once', ...fields } } });
const BOSTON = { cities: { boston: { vp: 3 } } };

test.each([
  [{ company: { hr: { cell: 'c1' } } }, 'Human Resources and Lobby cannot both be in c1'],
  [{ company: { lobby: { stations: [1] } } }, 'takes only cell (found "stations")'],
  [{ company: { hr: { stations: [] } } }, 'must have 1–3 entries (found 0)'],
  [{ company: { hr: { stations: [10] } } }, 'cannot be more than 9'],
  [{ cities: { paris: { vp: 1 } } }, 'not a known id (found "paris")'],
  [{ tracks: {} }, 'takes only company, tabs, cities, donations'],
  [side({ cost: 0, vp: 1 }), 'cannot be less than 1'],
  [side({ cost: 1 }), "Space 1 of the Housing tab's side A must be exactly one of"],
  [side({ cost: 1, vp: 1, donationCap: 3 }), 'must be exactly one of'],
  [side({ cost: 1, vp: 1, orMoney: 1 }), 'only a project pays'],
  [side({ cost: 1, project: true, income: { study: 1 } }), 'takes only money, goods, vp, employees'],
  [side({ cost: 1, vp: 1 }, { cost: 1, project: true }), "A tab's projects come first"],
  [tile({ name: '' }), 'must have 1–40 characters'],
  [tile({ name: 'x'.repeat(41) }), 'must have 1–40 characters'],
  [tile({ per: 'payments' }), 'not a known id'],
  [tile({ per: 'projects', rows: [1] }), '(found "rows")'],
  [tile({ per: 'departments', types: ['housing'] }), '(found "housing")'],
  [tile({ per: 'tracks', levels: [] }), 'cannot be an empty list'],
])('the figures %j are refused with the reason', (figures, reason) => {
  expect(refusalIn(readFigures(figures)).message).toContain(reason);
});

test('two rooms may change places', () => {
  const figures = readFigures({ company: { hr: { cell: 'c1' }, lobby: { cell: 'b1' } } }).value;
  expect(editionOf({ edition: 1, figures }).lobby).toBe('b1');
});

test('a figure that the owner gives is no longer assumed, and the rest still are', () => {
  const { company, tabs } = editionOf({
    edition: 1,
    figures: { company: { hr: { cell: 'b1' } }, ...side() },
  });
  expect(company.find(({ id }) => id === 'hr').assumed).toEqual(['stations']);
  expect([tabs.housing.A.some(({ assumed }) => assumed), tabs.housing.B[1].assumed]).toEqual([false, true]);
});

test('equal figures share one edition, and leave the published one alone', () => {
  const [first, second] = [BOSTON, structuredClone(BOSTON)].map((figures) =>
    editionOf({ edition: 1, figures }),
  );
  expect(first).toBe(second);
  expect([first, editionOf({ edition: 1 })].map(({ cityById }) => cityById.get('boston').vp)).toEqual([3, 2]);
});

test('each printed donation that takes no payment scores the same as a tile, on any space', () => {
  const printed = DONATIONS.map((id) => [id, donationRule(editionOf({ edition: 1 }), id)]).filter(
    ([, { per }]) => per !== 'payments',
  );
  expect(printed).toHaveLength(17);
  const { you } = sheets.find(({ name }) => name === 'random 0').input;
  const vp = (figures, id) =>
    scoreSheet(sheetWith(figures, { ...you, donations: [id] }).value).you.lines.donations;
  for (const [id, rule] of printed)
    expect(vp({ donations: { 'welfare-money': { name: 'Tile', ...rule } } }, 'welfare-money')).toBe(
      vp(undefined, id),
    );
});

test('Welfare is settled under the highest limit that tabs can give', () => {
  const tabs = recordOf(PROJECTS, () => ({ A: Array(6).fill({ cost: 1, donationCap: 12 }) }));
  const donations = ['welfare-goods', 'welfare-money', 'welfare-both'];
  const you = { money: 9999, goods: 9999, donations, tabs: recordOf(PROJECTS, () => ({ space: 6 })) };
  expect(scoreSheet(sheetWith({ tabs }, you).value).you.lines.donations).toBe(3 * (12 + 24 * 12));
});

describe('a file is written as version 2', () => {
  test('only if a version 1 reader would score it wrongly', () => {
    const games = [
      { figures: BOSTON },
      { options: { newBeginning: true } },
      { figures: { cities: {} } },
      { options: { newBeginning: false } },
    ];
    expect(games.map((fields) => gameWith(fields).version)).toEqual([2, 2, 1, 1]);
    const written = [sheetWith(BOSTON), sheetWith(undefined, { track: -6 }), sheetWith({}, { missions: 3 })];
    expect(written.map(({ value }) => value.version)).toEqual([2, 2, 1]);
  });

  test('but every known field counts, whatever version the file gives', () => {
    const fields = { figures: BOSTON, options: { newBeginning: true } };
    expect(gameWith({ version: 1, ...fields })).toEqual(gameWith({ version: 2, ...fields }));
    const sheet = (track) => readSheet({ kind: 'carnegie-sheet', version: 1, edition: 1, you: { track } });
    expect(sheet(-6).value).toMatchObject({ version: 2, you: { track: -6 } });
    expect(refusalIn(sheet(-7)).message).toMatch(/cannot be less than -6/);
  });
});

test('figures and A New Beginning make another setup, which a link carries', async () => {
  const records = [{}, { figures: BOSTON }, { options: { newBeginning: true } }].map(gameWith);
  expect(new Set(records.map(setupFingerprint)).size).toBe(3);
  for (const record of records)
    expect((await unpackGame(await packDeal(record))).value.record).toEqual(newRecord(record));
});
