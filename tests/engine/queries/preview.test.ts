import { describe, expect, test } from 'vitest';
import {
  checkMove,
  legalMoves,
  moveKey,
  movesWithinReach,
  previewMove,
  reveals,
  saleNeeded,
} from '../../../src/engine';
import {
  build,
  change,
  choose,
  DONE,
  inActivation,
  inDepartments,
  inEvent,
  play,
  position,
  using,
} from '../../support/arrange';
import { biasedGame, turnsOf } from '../../support/biased';

const donate = { type: 'donate', donation: 'welfare-flat' };
const giving = (money, goods) => inEvent({ donation: true }, { you: { money, goods } });
const sell = (count) => ({ type: 'sellGoods', count });

describe('the sale that a move needs', () => {
  test('is none when you can pay, the shortfall when goods cover it, and null when they do not', () => {
    expect([giving(5, 0), giving(2, 4), giving(2, 2)].map((state) => saleNeeded(state, donate))).toEqual([
      0,
      3,
      null,
    ]);
  });

  test('is null for a move that is illegal for another reason', () => {
    expect(saleNeeded(inEvent({}, { you: { money: 2 } }), donate)).toBeNull();
  });

  test('leaves the goods that the move itself takes', () => {
    const move = build('industry', 'reno', 0, { cell: 'a3' });
    expect([3, 4].map((goods) => saleNeeded(using(10, { you: { money: 1, goods } }), move))).toEqual([
      null,
      2,
    ]);
  });
});

describe('a preview', () => {
  test('gives the cost, the gain and the table afterwards', () => {
    const state = inDepartments('construction', { you: { transport: { south: 2 } } });
    expect(previewMove(state, build('industry', 'dallas', 0))).toMatchObject({
      sale: 0,
      cost: { goods: 2 },
      gain: { money: 5 },
      after: { you: { money: 17, goods: 2 } },
    });
  });

  test('includes the sale that the move needs', () => {
    expect(previewMove(giving(2, 4), donate)).toMatchObject({
      sale: 3,
      cost: { money: 5 },
      after: { you: { money: 0, goods: 1 } },
    });
  });

  test('is refused for a move out of reach, and for one that would turn a card', () => {
    expect([
      previewMove(giving(0, 0), donate),
      previewMove(position(), choose('hr')),
      previewMove(inActivation(), DONE),
    ]).toEqual([null, null, null]);
  });
});

describe('over whole games', () => {
  const turns = ['a', 'b', 'c', 'd'].flatMap((seed) => [...turnsOf(biasedGame({ seed, pool: 'expansion' }))]);

  test('the moves within reach are those that are legal now or after some sale', () => {
    for (const { before } of turns) {
      const sales = legalMoves(before).filter(({ type }) => type === 'sellGoods');
      const reachable = [before, ...sales.map((sale) => play(before, sale))].flatMap(legalMoves);
      expect(new Set(movesWithinReach(before).map(moveKey))).toEqual(new Set(reachable.map(moveKey)));
    }
  });

  test('the sale needed is enough, and one fewer is not', () => {
    const short = turns
      .flatMap(({ before }) =>
        movesWithinReach(before).map((move) => [before, move, saleNeeded(before, move)]),
      )
      .filter(([, , sale]) => sale > 0);
    expect(short.length).toBeGreaterThan(0);
    for (const [state, move, sale] of short) {
      expect(checkMove(play(state, sell(sale)), move)).toBeNull();
      expect(checkMove(sale > 1 ? play(state, sell(sale - 1)) : state, move)).toBe('tooLittleMoney');
    }
  });

  test("a preview's gain less its cost is what the move then does", () => {
    for (const { before, move, events } of turns.filter(
      (turn) => turn.move.type !== 'done' && !reveals(turn.before, turn.move),
    )) {
      const preview = previewMove(before, move);
      const changed = change(before, move);
      expect(preview.events).toEqual(events);
      for (const kind of ['money', 'goods', 'vp', 'study'])
        expect((preview.gain[kind] ?? 0) - (preview.cost[kind] ?? 0)).toBe(changed[kind] ?? 0);
    }
  });
});
