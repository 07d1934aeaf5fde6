import { describe, expect, test } from 'vitest';
import { forfeitsOf, passesByItself } from '../../../src/engine';
import {
  CELL,
  DONE,
  inActivation,
  inDepartments,
  inEvent,
  plan,
  play,
  position,
  using,
  work,
} from '../../support/arrange';

const kinds = (state, move = DONE) => forfeitsOf(state, move).map(({ kind }) => kind);
const finance = (station = 0) => work({ cell: CELL.finance, station, take: 'money' });

describe('a step passes by itself', () => {
  test('when an event offers nothing but selling', () => {
    expect(passesByItself(inEvent({ income: 'west' }))).toBe(true);
    expect(passesByItself(inEvent({ income: 'west' }, { you: { missions: { west: 1 } } }))).toBe(false);
  });

  test('only if selling all your goods would not help', () => {
    expect(
      [3, 4].map((goods) => passesByItself(inEvent({ donation: true }, { you: { money: 1, goods } }))),
    ).toEqual([true, false]);
  });

  test('when a sale would raise the money but take the goods that the same move needs', () => {
    const outsourcing = (goods) => using(10, { you: { money: 1, goods }, rooms: { d2: { standing: 0 } } });
    expect([2, 3].map((goods) => passesByItself(outsourcing(goods)))).toEqual([true, false]);
  });

  test('never while you hold the Action Choice tile in an event', () => {
    expect(passesByItself(inEvent({}, { options: { actionChoiceTile: true } }))).toBe(false);
  });

  test('never in setup, and never to end a round', () => {
    expect([position({ round: 0, step: 'staffing' }), inActivation()].map(passesByItself)).toEqual([
      false,
      false,
    ]);
  });
});

describe('ending a step forfeits', () => {
  test('income and a donation that you could take, even after a sale', () => {
    const end = { income: 'west', donation: true };
    expect(kinds(inEvent(end, { you: { money: 2, missions: { west: 1 } } }))).toEqual(['income', 'donation']);
    expect(kinds(inEvent(end, { you: { money: 0 } }))).toEqual([]);
  });

  test('moves that are left', () => {
    expect(kinds(inDepartments('hr'))).toEqual(['moves']);
  });

  test('study that could buy something, but not in the event, since it carries over', () => {
    expect(kinds(inDepartments('research'))).toEqual(['study']);
    expect(kinds(inEvent({ study: 3 }))).toEqual([]);
    const dear = {
      transport: { west: 3, midwest: 3, east: 3, south: 3 },
      tabs: { housing: { space: 5 }, commerce: { space: 5 }, industry: { space: 5 } },
    };
    expect(kinds(inDepartments('research', { you: dear }))).toEqual([]);
  });

  test('each Department with an employee who could still work', () => {
    const state = inDepartments('management');
    expect(forfeitsOf(state, DONE)).toEqual(
      [CELL.finance, CELL.planning].map((cell) => ({ kind: 'employee', cell })),
    );
    expect(kinds(play(state, finance(), plan(1, 'a1')))).toEqual([]);
  });

  test('an activation that you could pay for', () => {
    expect(
      [1, 0].map((money) => kinds(inActivation({ you: { money }, rooms: { c2: { lying: 1 } } }))),
    ).toEqual([['activation'], []]);
  });
});

describe('a move within a step forfeits', () => {
  test('the unused employees of the Department that it leaves', () => {
    const state = play(inDepartments('management', { rooms: { b2: { standing: 0b11 } } }), finance());
    expect(forfeitsOf(state, plan(1, 'a1'))).toEqual([{ kind: 'employee', cell: CELL.finance }]);
    expect([kinds(state, finance(1)), kinds(play(state, finance(1)), plan(1, 'a1'))]).toEqual([[], []]);
  });

  test('the work of an employee that it lifts before that employee has worked', () => {
    const lift = { type: 'move', from: 'a3', station: 0, to: 'a4' };
    expect([kinds(using(2), lift), kinds(play(using(2), work()), lift)]).toEqual([['employee'], []]);
  });

  test('a jump on offer, unless it is that jump or a sale', () => {
    const state = play(using(8), plan(6, 'd4'));
    const moves = [finance(), { type: 'jump', from: 'c1', to: 'd4' }, { type: 'sellGoods', count: 1 }];
    expect(moves.map((move) => kinds(state, move))).toEqual([['jump'], [], []]);
  });
});
