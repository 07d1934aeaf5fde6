/** Files as people type them. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ACTIONS, DONATIONS, editionOf, PROJECTS } from '../../src/engine';
import { readGame, readScorable, readScorableFile, readSheet, scoreReport } from '../../src/records';
import { ACTION_NAMES, donationName, PROJECT_NAMES } from '../../src/words';
import { fullGame, games, sheets, yourBox } from '../support/examples';
import { refusalIn } from '../support/refusal';

const typed = (name) => readScorableFile(readFileSync(`tests/fixtures/typed/${name}.json`));
const refusalOf = (text) => refusalIn(readScorableFile(Buffer.from(text))).message;
const SHEET = { kind: 'carnegie-sheet', version: 1, edition: 1 };
const edition = editionOf(SHEET);

test.each(['clean', 'capital-side', 'capital-key', 'city-by-name'])('%s.json scores 30 to 60', (name) => {
  expect(scoreReport(typed(name).value)).toMatchObject({ you: { total: 30 }, andrew: { total: 60 } });
});

test('every example reads the same in capitals', () => {
  for (const { input, expect: expected } of [...games.slice(0, 12), ...sheets, ...yourBox]) {
    const read = readScorable(
      JSON.parse(JSON.stringify(input).replace(/"[^"]*"/g, (text) => text.toUpperCase())),
    );
    expect(read.ok ? scoreReport(read.value) : { error: refusalIn(read) }).toMatchObject(expected);
  }
});

test('each city, Department, donation, project and action reads by the name that the app shows', () => {
  const you = (part) => readSheet({ ...SHEET, you: part }).value.you;
  for (const { id, name } of edition.cities)
    expect(you({ projects: [{ city: name, project: 'housing' }] }).projects[0].city).toBe(id);
  for (const { id, name } of edition.departments)
    expect(you({ departments: [{ id: name, cell: 'a4' }] }).departments[0].id).toBe(id);
  expect(you({ donations: DONATIONS.map((id) => donationName(SHEET, id)) }).donations).toEqual(DONATIONS);
  for (const id of PROJECTS)
    expect(you({ tabs: { [PROJECT_NAMES[id]]: { space: 2 } } }).tabs[id].space).toBe(2);

  const named = (move) => ({
    ...move,
    action: ACTION_NAMES[move.action],
    department: edition.departmentById.get(move.department)?.name,
  });
  expect(new Set(fullGame.input.moves.map(({ action }) => action))).toEqual(new Set([undefined, ...ACTIONS]));
  expect(readGame({ ...fullGame.input, moves: fullGame.input.moves.map(named) })).toEqual(
    readGame(fullGame.input),
  );
});

describe('a key one letter from a missing one', () => {
  test('is refused, naming both', () => {
    expect(refusalIn(typed('one-letter-off')).message).toMatch(
      /^"you" has the unknown key "donation", and no "donations"/,
    );
  });

  test.each([
    [{ ...SHEET, andrw: {} }, 'andrw', 'andrew'],
    [{ ...SHEET, you: { Trakc: 3 } }, 'Trakc', 'track'],
    [{ ...SHEET, you: { departments: [{ id: 20, cell: 'a4', stuffed: true }] } }, 'stuffed', 'staffed'],
    [{ ...fullGame.input, options: { andrewSkipTwins: true } }, 'andrewSkipTwins', 'andrewSkipsTwins'],
    [
      { ...fullGame.input, moves: [{ type: 'move', from: 'b1', stations: 0, to: 'a1' }] },
      'stations',
      'station',
    ],
    [{ ...SHEET, figure: {} }, 'figure', 'figures'],
    [{ ...SHEET, twist: {} }, 'twist', 'twists'],
  ])('is refused at any depth, case %#', (input, stray, key) => {
    expect(refusalIn(readScorable(input)).message).toContain(`"${stray}", and no "${key}"`);
  });

  test.each([
    ['the right key is there too', { you: { track: 0, trick: 3 } }],
    ['the missing one scores nothing', { game: 'Carnegie', ids: [] }],
  ])('is ignored when %s', (_, fields) => {
    expect(readSheet({ ...SHEET, ...fields })).toEqual(readSheet(SHEET));
  });
});

test('two spellings of one key are refused only if they give different values', () => {
  const read = (other) => readSheet({ ...SHEET, you: { track: 3, Track: other } });
  expect(refusalIn(read(4)).message).toMatch(/both "track" and "Track"/);
  expect([read(3), read('a note')].map(({ value }) => value.you.track)).toEqual([3, 3]);
});

describe('a syntax error', () => {
  test('is named, with its place', () => {
    expect(refusalIn(typed('trailing-comma')).message).toBe(
      'This file has a syntax error at line 35, column 5. JSON allows no comma after the last entry.',
    );
  });

  test.each([
    ['{"a": 1,}', /line 1, column 9.*no comma after/],
    ['\n{"a": 1\r\n "b": 2}', /line 3, column 2.*comma is missing/],
    ['{“a”: 1}', /straight double quotes/],
    ["{'a': 1}", /straight double quotes/],
    ['{a: 1}', /straight double quotes/],
    ['// mine\n{"a": 1}', /no comments/],
    ['{"a": [1}, "b": 2}', /column 9/],
    ['{"a": 1} x', /syntax error/],
  ])('in %j is not called cut off', (text, cause) => {
    expect(refusalOf(text)).toMatch(cause);
  });

  test('is not found in a file that is only cut off, wherever the cut is', () => {
    const text = JSON.stringify(
      { ...SHEET, you: { track: -12.5, staffed: true, donations: ['é\n'] } },
      null,
      1,
    );
    for (let end = 1; end < text.length; end++) expect(refusalOf(text.slice(0, end))).toMatch(/is cut off/);
  });
});

test('totals typed into an old example count, though it says version 1', () => {
  expect(scoreReport(typed('typed-as-version-1').value)).toMatchObject({
    winner: 'andrew',
    you: { total: 30 },
    andrew: { total: 48 },
  });
});
