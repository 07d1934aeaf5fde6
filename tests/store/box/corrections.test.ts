import { expect, test } from 'vitest';
import { editionOf } from '../../../src/engine';
import { boxFile, EMPTY_BOX, readBox, readBoxFile } from '../../../src/records/box';
import {
  assumedCount,
  assumedFields,
  assumedSpaces,
  editionOfBox,
  TAB_SIDES,
  withCityVp,
  withRoom,
  withSpaceConfirmed,
  withTile,
  withTileLaid,
} from '../../../src/store/box/corrections';
import { yourBox } from '../../support/examples';

const kept = (box) => readBox(box).value;
const fileOf = (value) => new TextEncoder().encode(JSON.stringify(value));
const TILE = { name: 'Towers', vp: 2, per: 'departments', rows: [4] };

test('each press confirms one figure, and confirming them all changes none', () => {
  let box = EMPTY_BOX;
  function confirm(next) {
    expect(assumedCount(kept(next))).toBe(assumedCount(box) - 1);
    box = kept(next);
  }
  for (const room of editionOfBox(box).company)
    for (const field of assumedFields(room)) confirm(withRoom(box, room.id, { [field]: room[field] }));
  for (const tab of TAB_SIDES)
    for (const space of assumedSpaces(box, tab)) confirm(withSpaceConfirmed(box, tab, space));
  expect([assumedCount(box), box.confirmed]).toEqual([0, []]);
  const figuresOf = ({ company, tabs }, drop) =>
    JSON.parse(JSON.stringify([company, tabs], (key, value) => (key === drop ? undefined : value)));
  expect(figuresOf(editionOfBox(box))).toEqual(figuresOf(editionOf({ edition: 1 }), 'assumed'));
});

test('a game still flags a side until all its assumed spaces are confirmed', () => {
  const box = kept(withSpaceConfirmed(EMPTY_BOX, { project: 'housing', side: 'A' }, 5));
  expect(box).toEqual({ tiles: [], confirmed: ['housing:A:5'] });
});

test('a room that moves onto another changes places with it', () => {
  expect(kept(withRoom(EMPTY_BOX, 'hr', { cell: 'c1' })).figures).toEqual({
    company: { hr: { cell: 'c1' }, lobby: { cell: 'b1' } },
  });
});

test('a city put back to its own VP leaves no figures', () => {
  expect(kept(withCityVp(kept(withCityVp(EMPTY_BOX, 'boston', 3)), 'boston', 2))).toEqual(EMPTY_BOX);
});

test('a tile lies on one space at most, is rewritten where it lies, and leaves the board when it is removed', () => {
  const figures = withTileLaid(withTileLaid(undefined, TILE, 'health-east'), TILE, 'welfare-flat');
  const better = { ...TILE, vp: 3 };
  const box = kept(withTile({ ...withTile(EMPTY_BOX, undefined, TILE), figures }, TILE, better));
  expect(box).toEqual({ figures: { donations: { 'welfare-flat': better } }, tiles: [better], confirmed: [] });
  expect(kept(withTile(box, better, undefined))).toEqual(EMPTY_BOX);
});

test('a box reads back from its file, and takes the figures and tiles of a game', () => {
  const game = yourBox.find(
    ({ input, expect: result }) => input.figures?.donations && input.moves && !result.error,
  ).input;
  const box = readBoxFile(fileOf(game)).value;
  expect(box.tiles).toEqual(expect.arrayContaining(Object.values(game.figures.donations)));
  const fuller = { ...box, tiles: [...box.tiles, TILE] };
  expect(readBoxFile(fileOf(boxFile(fuller))).value).toEqual(fuller);
});

test('a file with no figures, or from a later release, is refused', () => {
  expect(readBoxFile(fileOf({ kind: 'carnegie-game' })).error).toEqual({ code: 'missing', path: 'figures' });
  expect(readBoxFile(fileOf({ kind: 'carnegie-box', version: 2 })).error.code).toBe('laterVersion');
});
