import { expect, test } from 'vitest';
import { donationWorth, scoreSheet, scoreTable, sheetOf } from '../../../src/engine';
import { seatsOf, tableOf } from '../../../src/engine/scoring/rebuild';
import { readSheet } from '../../../src/records';
import { sheets } from '../../support/examples';

test('a table rebuilt from a sheet holds all that the sheet scores, but for where employees stand', () => {
  const sound = sheets.map(({ input }) => readSheet(input)).filter(({ ok }) => ok);
  expect(sound.length).toBeGreaterThan(50);
  for (const { value: sheet } of sound) {
    const drawn = sheetOf({ ...tableOf(sheet), source: undefined });
    Object.assign(drawn.you, { standing: sheet.you.standing, adjustments: sheet.you.adjustments });
    drawn.andrew.adjustments = sheet.andrew.adjustments;
    const [again, first] = [scoreSheet(drawn), scoreSheet(sheet)];
    expect([again.you.lines, again.andrew.lines]).toEqual([first.you.lines, first.andrew.lines]);
  }
});

test('your disks take sites of their own type before any other disk is seated', () => {
  const projects = [
    { city: 'boston', project: 'public' },
    { city: 'boston', project: 'housing' },
  ];
  expect(seatsOf({ edition: 1, you: { projects }, andrew: { cities: ['boston'] } })).toEqual([
    { city: 'boston', site: 0, project: 'housing' },
    { city: 'boston', site: 1, project: 'public' },
    { city: 'boston', site: 2 },
  ]);
});

test('a rebuilt table gives the sheet’s own figures, for what its pieces cannot show too', () => {
  const { value: sheet } = readSheet({
    kind: 'carnegie-sheet',
    version: 2,
    edition: 1,
    figures: { donations: { 'health-west': { name: 'Away', vp: 2, per: 'missions' } } },
    you: { standing: 9, missions: 4, donations: ['welfare-employees'] },
    andrew: { cities: ['boston', 'fargo'], donations: ['welfare-flat'] },
  });
  const table = tableOf(sheet);
  expect(scoreTable(table).you.lines.donations).toBe(9);
  expect(donationWorth(table, 'health-west', 0)).toBe(8);
  expect([table.you.disks, table.andrew.disks]).toEqual([21, 23]);
});
