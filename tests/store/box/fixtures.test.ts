/** A companion game and a box, as the first release with them wrote them. Never rewrite these files. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreSheet } from '../../../src/engine';
import { readSheet } from '../../../src/records';
import { readBoxFile } from '../../../src/records/box';
import { assumedCount } from '../../../src/store/box/corrections';
import { companionDraftOf, withCompanionDraft } from '../../../src/store/companion/draft';
import { yourBox } from '../../support/examples';

const bytes = (name) => readFileSync(`tests/fixtures/stored/v2/${name}.json`);

test('a kept companion game is followed again to the Andrew of the game that it followed', () => {
  const sheet = readSheet(JSON.parse(bytes('companion'))).value;
  const withoutAndrew = readSheet({ ...sheet, andrew: {}, companion: undefined }).value;
  const { you, andrew } = yourBox.find(({ name }) => name === 'game 3').expect;
  expect(scoreSheet(withCompanionDraft(withoutAndrew, companionDraftOf(sheet)))).toMatchObject({
    you,
    andrew,
  });
  expect(withCompanionDraft(sheet, companionDraftOf(sheet)).companion.corrections).toBeUndefined();
});

test('an exported box opens with its figures, its tiles and what was confirmed', () => {
  const box = readBoxFile(bytes('box')).value;
  expect(box.figures.cities).toEqual({ boston: { vp: 3 } });
  expect(box.tiles.map(({ name }) => name)).toEqual(['In the box', 'On the board']);
  expect(assumedCount(box)).toBe(24);
});

test('a library’s export gives its box', () => {
  const library = {
    kind: 'carnegie-library',
    data: [null, { topic: 'box', value: JSON.parse(bytes('box')) }],
  };
  expect(readBoxFile(Buffer.from(JSON.stringify(library)))).toEqual(readBoxFile(bytes('box')));
});
