import { expect, test } from 'vitest';
import { activationRun, studyRun } from '../../../src/engine';
import { CELL, change, inActivation, inDepartments, play, staffed } from '../../support/arrange';

const studying = (study, changes) => inDepartments('construction', { turn: { study }, ...changes });

test('a far space costs each space on the way, and its moves reach it', () => {
  const state = studying(7);
  const run = studyRun(state, ['track', 'west', 3]);
  expect(run).toMatchObject({ study: 7, reason: null });
  expect(play(state, ...run.moves)).toMatchObject({ you: { transport: { west: 3 } }, turn: { study: 0 } });
  expect(studyRun(studying(7, { rooms: { a3: staffed(16) } }), ['track', 'west', 3]).study).toBe(5);
  expect(studyRun(state, ['track', 'west', 0])).toBeNull();
});

test('a far space out of reach still has its whole cost, and says why', () => {
  expect(studyRun(studying(6), ['track', 'west', 3])).toMatchObject({ study: 7, reason: 'tooLittleStudy' });
  const held = studying(20, { andrew: { transport: { west: 4 } } });
  expect(studyRun(held, ['track', 'west', 4])).toMatchObject({ study: 12, reason: 'andrewHoldsLast' });
});

const rooms = { [CELL.research]: { lying: 1 }, [CELL.construction]: { lying: 1 } };

test('activating everyone takes the cheapest stations, and a sale if need be', () => {
  const state = inActivation({ rooms });
  const run = activationRun(state);
  expect(run).toMatchObject({ money: 3, sale: 0 });
  expect(change(state, ...run.moves)).toEqual({ money: -3 });
  expect(activationRun(inActivation({ rooms, you: { money: 1, goods: 2 } })).sale).toBe(2);
});

test('activating everyone is not offered beyond your means, for one employee, or under Payroll Management', () => {
  expect(activationRun(inActivation({ rooms, you: { money: 1, goods: 1 } }))).toBeNull();
  expect(activationRun(inActivation({ rooms: { [CELL.research]: { lying: 1 } } }))).toBeNull();
  expect(activationRun(inActivation({ rooms: { ...rooms, a3: staffed(23) } }))).toBeNull();
});
