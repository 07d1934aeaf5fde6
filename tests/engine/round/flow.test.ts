import { describe, expect, test } from 'vitest';
import { ACTIONS, chooserOf, legalMoves, reduce, scoreTable, viewOf } from '../../../src/engine';
import {
  CELL,
  change,
  choose,
  DONE,
  endRound,
  EVENTS,
  inActivation,
  inDepartments,
  inEvent,
  play,
  position,
  refusal,
  work,
} from '../../support/arrange';

const eventOf = ({ turn: { income, donation } }) => ({ income, donation });

describe('choosing the action', () => {
  test('the locomotive changes sides every round: you choose in odd rounds, Andrew in even ones', () => {
    const chosenBy = [];
    let state = position();
    while (state.step !== 'over') {
      const result = reduce(state, state.step === 'choice' ? choose('hr') : DONE);
      chosenBy.push(...result.events.filter(({ type }) => type === 'actionChosen').map(({ by }) => by));
      state = result.state;
    }
    expect(chosenBy).toEqual(Array(10).fill(['you', 'andrew']).flat());
    expect([chooserOf(7), chooserOf(8)]).toEqual(['you', 'andrew']);
  });

  test("Andrew's top card is drawn face down, and you choose without seeing it", () => {
    const state = position({ cards: ['A13'] });
    expect(state.andrew.card).toBeNull();
    expect(JSON.stringify(viewOf(state))).not.toContain('A13');
  });

  test.each(ACTIONS)('on your choice you may take any row, such as %s, whatever his card shows', (action) => {
    const state = play(position({ cards: ['N01'] }), choose(action));
    expect(state.turn).toMatchObject({ action, row: action, income: EVENTS[action][0] });
  });

  test('on his choice, Andrew turns his card and takes the row of its ringed action', () => {
    const state = endRound(play(position({ cards: ['N01', 'A16'] }), choose('hr')));
    expect(state).toMatchObject({ round: 2, step: 'event', andrew: { card: 'A16' } });
    expect(state.turn).toMatchObject({ action: 'research', row: 'research' });
  });

  test("a row's events come in order, and its End is both income and a donation", () => {
    for (const action of ACTIONS) {
      const events = [0, 1, 2, 3, 4].map((past) =>
        eventOf(play(position({ progress: { [action]: past } }), choose(action))),
      );
      expect(events).toEqual(
        EVENTS[action].map((event, index) => ({
          income: event === 'donation' ? null : event,
          donation: event === 'donation' || index === 4,
        })),
      );
    }
  });
});

describe('the End rule', () => {
  test('a finished row uses the event of the first row below with one left, and keeps its action', () => {
    const state = play(position({ progress: { hr: 5, management: 5, construction: 1 } }), choose('hr'));
    expect(state.turn).toMatchObject({ action: 'hr', row: 'construction', income: 'midwest' });
  });

  test('below the bottom row comes the top one', () => {
    expect(play(position({ progress: { research: 5 } }), choose('research')).turn.row).toBe('hr');
  });

  test('Andrew follows it exactly as you do', () => {
    const first = play(position({ cards: ['N01', 'N06'], progress: { management: 5 } }), choose('hr'));
    const state = endRound(first);
    expect(state.turn).toMatchObject({ action: 'management', row: 'construction' });
    expect(state.andrew.departments).toEqual([1, 2, 3]);
  });

  test('the row whose event took place is the one that advances', () => {
    const state = endRound(play(position({ progress: { hr: 5 } }), choose('hr')));
    expect(state.progress).toEqual({ hr: 5, management: 1, construction: 0, research: 0 });
  });
});

describe('your turn', () => {
  test('Andrew always acts first, with his card face up: a donation that he takes is closed to you', () => {
    const state = play(position({ cards: ['N07'], progress: { hr: 1 } }), choose('hr'));
    expect(state).toMatchObject({ step: 'event', andrew: { card: 'N07', donations: ['welfare-flat'] } });
    expect(refusal(state, { type: 'donate', donation: 'welfare-flat' })).toBe('donationTaken');
  });

  test('you resolve the event, then use your Departments, then stand employees up', () => {
    const event = play(position({ progress: { management: 2 } }), choose('management'));
    const departments = play(event, DONE);
    const activation = play(departments, DONE);
    const moves = [{ type: 'donate', donation: 'health-towns' }, work({ cell: CELL.finance, take: 'money' })];
    expect([event, departments, activation].map(({ step }) => step)).toEqual([
      'event',
      'departments',
      'activation',
    ]);
    expect(moves.map((move) => refusal(event, move))).toEqual([null, 'wrongStep']);
    expect(moves.map((move) => refusal(departments, move))).toEqual(['wrongStep', null]);
    expect(moves.map((move) => refusal(activation, move))).toEqual(['wrongStep', 'wrongStep']);
  });

  test('moves and study left over are lost when the Departments step ends', () => {
    expect(change(inDepartments('hr'), DONE)).toEqual({ moves: -6 });
    expect(change(inDepartments('research'), DONE)).toEqual({ study: -3 });
  });

  test('goods sell for $1 each in any step of a round, and only those that you have', () => {
    for (const state of [position(), inEvent({}), inDepartments('hr'), inActivation()]) {
      expect(change(state, { type: 'sellGoods', count: 3 })).toEqual({ money: 3, goods: -3 });
      expect([0, 5].map((count) => refusal(state, { type: 'sellGoods', count }))).toEqual([
        'badCount',
        'tooFewGoods',
      ]);
    }
  });
});

describe('activation', () => {
  const activate = (cell, station) => ({ type: 'activate', cell, station });

  test("an employee stands up on a free station of its own cell, for that station's cost", () => {
    const state = inActivation({ rooms: { c2: { lying: 2 } } });
    expect(change(state, activate('c2', 1))).toEqual({ money: -5 });
    expect(play(state, activate('c2', 1)).you.company[6]).toMatchObject({ standing: 0b11, lying: 1 });
  });

  test('it needs a free station, someone lying there, and the money', () => {
    const state = inActivation({ you: { money: 4 }, rooms: { c2: { lying: 1 } } });
    const reasons = [
      ['c2', 0],
      ['c2', 2],
      ['c1', 0],
      ['d2', 1],
      ['c2', 1],
    ].map(([cell, station]) => refusal(state, activate(cell, station)));
    expect(reasons).toEqual([
      'noFreeStation',
      'noFreeStation',
      'noFreeStation',
      'nobodyLying',
      'tooLittleMoney',
    ]);
  });
});

describe('the end of a round', () => {
  test('the action marker moves only when the round ends', () => {
    const state = play(position(), choose('research'), DONE, DONE);
    expect(state.progress.research).toBe(0);
    expect(play(state, DONE).progress.research).toBe(1);
  });

  test("Andrew's card is filed under the VP card that it reached, and the next starts from 0", () => {
    const state = endRound(play(position({ cards: ['N03', 'N16'] }), choose('hr')));
    expect(state.andrew).toMatchObject({ filed: [{ card: 'N03', pile: 3 }], card: 'N16', slide: 0 });
  });

  test('a card that did not move is filed under the 0 VP card', () => {
    expect(endRound(play(position({ cards: ['N03'] }), choose('research'))).andrew.filed).toEqual([
      { card: 'N03', pile: 0 },
    ]);
  });
});

describe('the end of the game', () => {
  test('the game ends after 20 rounds, with all four markers at the ends of their rows', () => {
    let state = position();
    while (state.step !== 'over') state = play(state, state.step === 'choice' ? choose('management') : DONE);
    expect(state).toMatchObject({
      round: 20,
      progress: { hr: 5, management: 5, construction: 5, research: 5 },
    });
    expect(state.andrew.filed.map(({ card }) => card)).toEqual(state.deck);
    expect(legalMoves(state)).toEqual([]);
    expect(refusal(state, { type: 'sellGoods', count: 1 })).toBe('gameOver');
  });

  test('round 20 is finished in full, and those activated in it score', () => {
    const last = inActivation({ round: 20, rooms: { b2: { lying: 1 } } });
    const state = play(last, { type: 'activate', cell: 'b2', station: 1 }, DONE);
    expect(state.step).toBe('over');
    expect(scoreTable(state).you.lines.employees).toBe(6);
  });
});

describe('the table rule actionChoiceTile', () => {
  const options = { actionChoiceTile: true };
  const switchTo = (action) => ({ type: 'switchAction', action });

  test('without it you hold no tile', () => {
    expect(refusal(inEvent({}), switchTo('hr'))).toBe('noTile');
  });

  test("the tile lets you use another action's Departments, automatic ones included", () => {
    const state = play(position({ options }), choose('hr'), switchTo('research'), DONE);
    expect(state.turn).toMatchObject({ action: 'research', study: 3, moves: 0 });
  });

  test("it changes neither the event, nor Andrew's turn, nor the row that advances", () => {
    const before = play(position({ options }), choose('hr'));
    const state = play(before, switchTo('research'));
    expect(eventOf(state)).toEqual(eventOf(before));
    expect(state.andrew).toEqual(before.andrew);
    expect(endRound(state).progress).toMatchObject({ hr: 1, research: 0 });
  });

  test('it is spent once, on another action, before the Departments step', () => {
    const state = play(position({ options }), choose('hr'));
    expect(refusal(state, switchTo('hr'))).toBe('sameAction');
    expect(refusal(play(state, switchTo('research')), switchTo('management'))).toBe('noTile');
    expect(refusal(play(state, DONE), switchTo('research'))).toBe('wrongStep');
  });
});
