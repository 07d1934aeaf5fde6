import { expect, test } from 'vitest';
import { legalMoves, roomAt, startCost } from '../../../src/engine';
import { CELL, change, DONE, inActivation, newGame, play, refusal, staffed } from '../../support/arrange';

const shop = () => newGame({ options: { newBeginning: true } });
const start = (entries) => ({ type: 'chooseStart', goods: 4, employees: 5, vp: 0, moves: 6, ...entries });

test('A New Beginning opens with the start, and no other game has that step', () => {
  expect([shop().step, newGame().step]).toEqual(['start', 'tabs']);
  expect(refusal(newGame(), start())).toBe('wrongStep');
  expect(refusal(shop(), DONE)).toBe('wrongStep');
});

test('the standard start costs $38, and gives the standard opening', () => {
  const { opening, you } = play(shop(), start());
  expect([startCost(start()), opening, you]).toEqual([38, newGame().opening, newGame().you]);
});

test('what is left of $50 is your money, and those not in the Lobby are in the supply', () => {
  const state = play(shop(), start({ goods: 2, employees: 7, vp: -6, moves: 10 }));
  expect(state.you).toMatchObject({ money: 4, goods: 2, vp: -6, recruits: 3 });
  expect(roomAt(state, CELL.lobby).lying).toBe(7);
  const staffing = [0, 1, 2].reduce((now) => play(now, legalMoves(now)[0]), state);
  expect([staffing.step, staffing.turn.moves]).toEqual(['staffing', 10]);
});

test('a start may cost $50 and no more, and takes only what is on offer', () => {
  expect(refusal(shop(), start({ vp: 6 }))).toBeNull();
  expect(refusal(shop(), start({ goods: 6, moves: 4, employees: 6, vp: 3 }))).toBe('startTooDear');
  expect(refusal(shop(), start({ moves: 7 }))).toBe('badChoice');
});

test('a track below 0 bars only what costs VP', () => {
  const state = inActivation({ you: { vp: -3 }, rooms: { a3: staffed(23), [CELL.research]: { lying: 1 } } });
  const activate = (pay) => ({ type: 'activate', cell: CELL.research, station: 1, pay });
  expect(change(state, activate())).toEqual({ money: -1 });
  expect(change(state, activate('premium'))).toEqual({ money: -3, vp: 1 });
  expect(refusal(state, activate('flat'))).toBe('tooFewVp');
});
