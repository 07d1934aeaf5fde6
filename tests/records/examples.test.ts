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
