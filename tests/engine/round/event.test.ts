import { describe, expect, test } from 'vitest';
import { roomAt } from '../../../src/engine';
import { CELL, change, DONE, inEvent, play, refusal } from '../../support/arrange';

const income = (employees, fields) => ({ type: 'takeIncome', employees, ...fields });
const donate = (donation) => ({ type: 'donate', donation });
const away = (region, you = {}) =>
  inEvent({ income: region }, { you: { missions: { [region]: 3 }, ...you } });

describe('income', () => {
  test('those brought back lie down in the Lobby, and the rest stay on their Mission', () => {
    const state = play(away('south'), income(2));
    expect(state.you.missions.south).toBe(1);
    expect(roomAt(state, CELL.lobby).lying).toBe(7);
  });

  test("each pays the income of your disk's space in that region", () => {
    expect(change(away('south', { transport: { south: 2, west: 3 } }), income(3))).toEqual({ money: 15 });
  });

  test('then every built project pays once, however many came back, and a waiting one pays nothing', () => {
    const tabs = {
      housing: { space: 1, built: 2 },
      commerce: { space: 3, built: 2 },
      industry: { built: 1 },
      public: { space: 1, built: 1 },
    };
    expect(change(away('west', { tabs }), income(3))).toEqual({ money: 3 + 1 + 4, goods: 1, vp: 1 });
  });

  test("with nobody brought back from the event's region there is no income", () => {
    const state = inEvent({ income: 'east' }, { you: { missions: { west: 2 } } });
    expect([0, 1].map((employees) => refusal(state, income(employees)))).toEqual([
      'notOnMission',
      'notOnMission',
    ]);
  });

  test('income is taken once, and only at an income event', () => {
    expect(refusal(play(away('west'), income(1)), income(1))).toBe('noIncomeNow');
    expect(refusal(inEvent({ donation: true }, { you: { missions: { west: 1 } } }), income(1))).toBe(
      'noIncomeNow',
    );
  });

  test('a space with a money alternative pays its income or that money, space by space', () => {
    const state = away('west', { tabs: { industry: { side: 'B', space: 4, built: 5 } } });
    const paid = [0, 1, 2].map((industry) => change(state, income(1, { cash: { industry } })));
    expect(paid).toEqual([
      { money: 1, goods: 5 },
      { money: 4, goods: 4 },
      { money: 7, goods: 3 },
    ]);
    expect(refusal(state, income(1, { cash: { industry: 3 } }))).toBe('badCash');
  });

  test('a new employee comes from the supply to the Lobby, and none comes once it is empty', () => {
    const state = play(away('east', { transport: { east: 2 }, recruits: 2 }), income(3));
    expect(state.you.recruits).toBe(0);
    expect(roomAt(state, CELL.lobby).lying).toBe(5 + 3 + 2);
  });

  test('study gained as income can be spent at once or in the Departments step, whatever the action', () => {
    const state = play(away('midwest', { transport: { midwest: 2 } }), income(1));
    const housing = { type: 'advanceTab', project: 'housing' };
    expect(play(state, housing, DONE, housing)).toMatchObject({
      turn: { action: 'construction', study: 1 },
      you: { tabs: { housing: { space: 2 } } },
    });
  });
});

describe('a donation', () => {
  const giving = (changes) => inEvent({ donation: true }, changes);

  test('the first costs $5, the second $10, the third $15', () => {
    const costs = [[], ['health-east'], ['health-east', 'health-west']].map((donations) =>
      change(giving({ you: { money: 15, donations } }), donate('welfare-flat')),
    );
    expect(costs).toEqual([{ money: -5 }, { money: -10 }, { money: -15 }]);
    expect(refusal(giving({ you: { money: 4 } }), donate('welfare-flat'))).toBe('tooLittleMoney');
  });

  test("it must hold no disk: yours, Andrew's or a neutral one", () => {
    const state = giving({
      you: { donations: ['health-east'] },
      andrew: { donations: ['health-west'] },
      neutralDonations: ['health-south'],
    });
    for (const taken of ['health-east', 'health-west', 'health-south'])
      expect(refusal(state, donate(taken))).toBe('donationTaken');
  });

  test('it takes one of your disks, and with none left you cannot donate', () => {
    expect(play(giving({ you: { disks: 1 } }), donate('health-east')).you.disks).toBe(0);
    expect(refusal(giving({ you: { disks: 0 } }), donate('health-east'))).toBe('noDisks');
  });

  test('you make one at most, and only at a donation event', () => {
    expect(refusal(play(giving({ you: { money: 50 } }), donate('health-east')), donate('health-west'))).toBe(
      'noDonationNow',
    );
    expect(refusal(away('west'), donate('health-west'))).toBe('noDonationNow');
  });

  test('at an End, income and the donation come in either order', () => {
    const state = inEvent({ income: 'west', donation: true }, { you: { missions: { west: 1 } } });
    const moves = [income(1), donate('health-east')];
    expect(play(state, ...moves)).toEqual(play(state, ...moves.toReversed()));
  });
});
