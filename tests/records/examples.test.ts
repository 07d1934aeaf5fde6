import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reduce, startGame } from '../../src/engine';
import { readGame, readScorable, scoreReport } from '../../src/records';
import { refusalIn } from '../support/refusal';
import { games, illegal, sheets, twists, yourBox } from '../support/examples';

describe.each([
  ['games', games],
  ['refusals', illegal],
  ['sheets', sheets],
  ['files of version 2', yourBox],
  ['files with twists', twists],
])('the example %s', (_, examples) => {
  test.each(examples.map((example) => [example.name, example]))('%s', (_, { input, expect: expected }) => {
    const read = readScorable(input);
    expect(read.ok ? scoreReport(read.value) : { error: refusalIn(read) }).toMatchObject(expected);
  });
});

test('the immer driver and the plain driver end every example game in the same state', () => {
  for (const { input } of games) {
    const { record, state } = readGame(input).value;
    expect(record.moves.reduce((now, move) => reduce(now, move).state, startGame(record))).toEqual(state);
  }
});

test("the manual's example files are read, and are at the version that they would be written in", () => {
  const blocks = readFileSync('docs/developers/formats.md', 'utf8').matchAll(/```json\n([^`]*)```/g);
  const [game, sheet, ...parts] = [...blocks].map(([, json]) =>
    JSON.parse(json.startsWith('{') ? json : `{${json}}`),
  );
  expect(readGame(game).value.record.version).toBe(game.version);
  expect(readScorable(sheet).value.sheet.version).toBe(sheet.version);
  expect(parts.map((part) => readGame({ ...game, ...part }).value.record)).toMatchObject(parts);
  expect(parts).toHaveLength(2);
});
