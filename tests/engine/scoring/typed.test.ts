import { expect, test } from 'vitest';
import {
  ANDREW_LINES,
  donationCount,
  editionOf,
  recordOf,
  scoreSheet,
  YOUR_TYPED_LINES,
  yourLimit,
} from '../../../src/engine';
import { gapsIn, wantedOf } from '../../../src/engine/scoring/wanted';
import { readSheet } from '../../../src/records';
import { sheets } from '../../support/examples';

const read = (you, andrew = {}, version = 2) =>
  readSheet({ kind: 'carnegie-sheet', version, edition: 1, you, andrew });
const sheet = (you, andrew) => read(you, andrew).value;
const linesOf = ({ you, andrew }) => [you.lines, andrew.lines];

test('a sheet scores the same from typed totals and just the figures that it asks for', () => {
  const sound = sheets.map(({ input }) => readSheet(input)).filter(({ ok }) => ok);
  expect(sound.length).toBeGreaterThan(50);
  for (const { value: whole } of sound) {
    const score = scoreSheet(whole);
    const { track, standing, actionChoiceTile, adjustments, money, goods } = whole.you;
    const { sold, you: paid } = score.welfare;
    const his = ANDREW_LINES.filter((line) => line !== 'donations');
    const typed = sheet(
      {
        track,
        standing,
        actionChoiceTile,
        adjustments,
        typed: { lines: recordOf(YOUR_TYPED_LINES, (line) => score.you.lines[line]) },
      },
      {
        donations: whole.andrew.donations,
        adjustments: whole.andrew.adjustments,
        typed: { lines: recordOf(his, (line) => score.andrew.lines[line]) },
      },
    );
    const wanted = wantedOf(typed);
    typed.you.typed.counts = recordOf(wanted.counts, (id) => donationCount(editionOf(whole), whole.you, id));
    if (wanted.holdings.includes('money'))
      Object.assign(typed.you, { money: money + sold - paid.money, goods: goods - sold - paid.goods });
    expect(linesOf(scoreSheet(typed))).toEqual(linesOf(score));
    expect(gapsIn(typed, wanted.holdings)).toEqual([]);
  }
});

test('a typed line is one item in place of its pieces, and takes nothing from the purse', () => {
  const you = { money: 10, donations: ['welfare-money'], typed: { lines: { donations: 9 } } };
  const score = scoreSheet(sheet(you, { donations: ['welfare-money'] }));
  expect(score.you.items).toEqual([{ line: 'donations', vp: 9, cause: { kind: 'adjustment' } }]);
  expect(score.andrew.total).toBe(4);
});

test('with the tabs typed, your limit is asked for only if a donation would pass 12', () => {
  const held = (count, limit) =>
    sheet({
      donations: ['health-west'],
      typed: { lines: { tabs: 3 }, counts: { 'health-west': count }, limit },
    });
  expect([wantedOf(held(6)).limit, wantedOf(held(7)).limit]).toEqual([false, true]);
  expect(yourLimit(editionOf(held(7)), held(7, 15).you)).toBe(15);
  expect(scoreSheet(held(7, 15)).you.lines.donations).toBe(14);
});

test('a project’s type is wanted only once a donation counts it, and until then it scores for none', () => {
  const projects = [{ city: 'fargo', project: 'housing', untyped: true }];
  expect(wantedOf(sheet({ projects, donations: ['health-towns'] })).types).toEqual([]);
  const counting = sheet({ projects }, { donations: ['rights-housing-commerce'] });
  expect(wantedOf(counting).types).toEqual(projects);
  expect(scoreSheet(counting).andrew.total).toBe(0);
});

test('a sheet lacks what its score still needs', () => {
  const departments = [{ id: 24, cell: 'a4', staffed: true }];
  expect(gapsIn(sheet({ departments }, { cards: [19], donations: ['health-east', 'welfare-flat'] }))).toEqual(
    [
      { gap: 'cards', count: 19 },
      { gap: 'count', donation: 'health-east' },
      { gap: 'bonus', department: 24 },
    ],
  );
});

test('a Railroad count is asked of a typed sheet, even with Connections left blank', () => {
  const his = { donations: ['rights-railroad'] };
  const projects = [{ city: 'fargo', project: 'housing' }];
  const asked = (you) => wantedOf(sheet(you, his)).counts;
  expect(asked({ typed: { lines: { cities: 9 } } })).toEqual(['rights-railroad']);
  expect([asked({ projects }), asked({ transport: { east: 1 } })]).toEqual([[], []]);
});

test('a sheet with only Andrew’s side lacks yours', () => {
  expect(gapsIn(sheet({ actionChoiceTile: true }, { cards: [20] }))).toEqual([{ gap: 'you' }]);
});

test('a sheet is version 2 just when a version 1 reader would score it wrongly', () => {
  const projects = [{ city: 'fargo', project: 'housing', untyped: true }];
  expect(sheet({ projects, typed: { lines: {} } }).version).toBe(1);
  expect(sheet({ projects, donations: ['rights-housing-commerce'] }).version).toBe(2);
  expect(sheet({}, { typed: { lines: { cards: 40 } } }).version).toBe(2);
});

test('typed figures count whatever the version says, and an unknown one is refused', () => {
  const typed = { typed: { lines: { cities: 5 } } };
  expect(read(typed, typed, 1)).toEqual(read(typed, typed, 2));
  expect(read({ typed: { lines: { town: 5 } } }).ok).toBe(false);
});
