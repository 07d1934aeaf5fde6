import { describe, expect, test } from 'vitest';
import { newRecord, readGame } from '../../src/records';
import { readMove } from '../../src/records/moves';
import { refusalIn } from '../support/refusal';
import { build, inDepartments, inEvent, work } from '../support/arrange';
import { fullGame } from '../support/examples';

const { input } = fullGame;
const withMove = (index, move) => readGame({ ...input, moves: input.moves.with(index, move) });

describe('a game record', () => {
  test('with a bad move is refused at that move, and offers the game up to it', () => {
    const read = withMove(1, { type: 'placeHousing', city: 'reno', site: 0 });
    expect(refusalIn(read)).toEqual({
      move: 1,
      message: 'Setup: Your first Housing needs a Housing site in a medium or major city.',
    });
    expect(read.upTo).toMatchObject({
      record: { moves: input.moves.slice(0, 1) },
      state: { step: 'housing' },
    });
  });

  test.each([
    [{ type: 'reserve', department: '3' }, '"department" must be a number (found "3")'],
    [{ type: 'reserve', department: null }, '"department" must be a number (found null)'],
    [{ type: 'reserve', department: 1.5 }, '"department" must be a whole number'],
    [{ type: 'reserve' }, '"department" is missing'],
    [{ type: 'constructor' }, 'no move of the type "constructor"'],
    [{ type: 'placeHousing', city: '', site: 0 }, 'There is no city "".'],
    [{ type: 'placeHousing', city: 'New\nJersey', site: 0 }, 'There is no city "New Jersey".'],
    [{ department: 3 }, 'needs a "type"'],
    [['reserve', 3], 'must be an object'],
  ])('with the malformed move %j is refused at that move', (move, cause) => {
    expect(refusalIn(withMove(2, move))).toEqual({ move: 2, message: expect.stringContaining(cause) });
  });

  test('with an impossible deal is refused with no move named', () => {
    const { error } = readGame({ ...input, deal: { ...input.deal, deck: [] } });
    expect(refusalIn({ error })).toEqual({ message: expect.stringContaining('20 distinct cards') });
  });

  test('with over 5,000 moves is refused before any is replayed', () => {
    expect(refusalIn(readGame({ ...input, moves: Array(5001).fill(null) }))).toEqual({
      message: expect.stringContaining('limit is 5,000'),
    });
    expect(readGame({ ...input, moves: Array(5000).fill(null) }).error.move).toBe(0);
  });

  test('with no options has both table rules off', () => {
    const { state } = readGame({ ...input, options: undefined, moves: [] }).value;
    expect([state.options, state.you.actionChoiceTile]).toEqual([{}, false]);
  });

  test("keeps the app's own fields", () => {
    const notes = {
      id: 'g1',
      name: '=1+1',
      seed: 's',
      createdAt: '2026-01-02T03:04:05.000Z',
      updatedAt: '2026-01-03T03:04:05.000Z',
      assisted: ['rewind', 'hint'],
      resigned: true,
    };
    const record = newRecord({ options: {}, ...input }, notes, input.moves.slice(0, 3));
    expect(readGame(JSON.parse(JSON.stringify(record))).value.record).toEqual(record);
  });

  test("drops a field that has one of the app's names and another meaning", () => {
    const { record } = readGame({ ...input, id: 7, createdAt: 'yesterday', resigned: 'no' }).value;
    expect(record).toEqual(readGame(input).value.record);
  });
});

describe('a field that does not apply to its move is ignored, whatever it holds', () => {
  test('on work', () => {
    const move = work({ cell: 'b2', take: 'money' });
    expect(readMove(inDepartments('management'), { ...move, count: 'many', region: null }).value).toEqual(
      move,
    );
  });

  test('on a project in a city that does not pay', () => {
    const move = build('housing', 'boston', 0);
    expect(readMove(inDepartments('construction'), { ...move, space: 'top' }).value).toEqual(move);
  });
});

describe('income', () => {
  const income = (fields) =>
    readMove(inEvent({ income: 'west' }), { type: 'takeIncome', employees: 1, ...fields });

  test('that spells out its defaults is the same move', () => {
    expect(income({ cash: { housing: 0 }, space: 0 })).toEqual(income({}));
  });

  test('with a misspelt tab is refused, not paid the other way', () => {
    expect(refusalIn(income({ cash: { factory: 1 } })).message).toBe(
      '"cash" takes only housing, commerce, industry, public (found "factory").',
    );
  });
});
