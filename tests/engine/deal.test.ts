import { describe, expect, test } from 'vitest';
import { dealFault, dealGame, DIFFICULTIES, POOLS } from '../../src/engine';
import pinned from '../fixtures/deals.json';

describe('a seed', () => {
  // Players share seeds. If this fails, mend the code and never the fixture.
  test.each(pinned)('$request.seed deals what it always has', ({ request, deal }) => {
    expect(dealGame(request).deal).toEqual(deal);
  });

  test('lays the same table at every difficulty', () => {
    const tables = DIFFICULTIES.map((difficulty) => ({
      ...dealGame({ seed: 'table', difficulty }).deal,
      deck: null,
    }));
    expect(tables).toEqual(Array(4).fill(tables[0]));
  });

  test('deals the same however its accents were typed', () => {
    expect(dealGame({ seed: 'cafe\u0301', difficulty: 'normal' })).toEqual(
      dealGame({ seed: 'caf\u00e9', difficulty: 'normal' }),
    );
  });
});

describe('a deal', () => {
  test('is always one that the rules could produce', () => {
    for (const pool of POOLS)
      for (const difficulty of DIFFICULTIES)
        for (let seed = 0; seed < 50; seed++)
          expect(dealFault(dealGame({ seed: String(seed), difficulty, pool }))).toBeNull();
  });

  const ONE_EACH = Array.from({ length: 16 }, (_, index) => index + 1);
  const changed = (pool, change) => {
    const setup = dealGame({ seed: 'faults', difficulty: 'normal', pool });
    return dealFault({ ...setup, deal: { ...setup.deal, ...change(setup.deal) } });
  };

  test('may list its Departments in any order', () => {
    expect(changed('base', () => ({ departments: ONE_EACH.toReversed() }))).toBeNull();
  });

  test.each([
    ['both sides of a Timeline tile', 'base', () => ({ timeline: ['1a', '1b', '2a', '3a'] }), 'timeline'],
    ['three Timeline tiles', 'base', () => ({ timeline: ['1a', '2a', '3a'] }), 'timeline'],
    ['an unknown Timeline tile', 'base', () => ({ timeline: ['1a', '2a', '3a', 'constructor'] }), 'timeline'],
    ['15 Departments', 'base', () => ({ departments: ONE_EACH.slice(1) }), 'departments'],
    ['three of a Department', 'base', () => ({ departments: ONE_EACH.with(1, 1).with(2, 1) }), 'departments'],
    [
      'a new Department in the base pool',
      'base',
      () => ({ departments: ONE_EACH.with(0, 17) }),
      'departments',
    ],
    [
      'five kinds of one type in the expansion pool',
      'expansion',
      () => ({ departments: ONE_EACH.with(15, 17) }),
      'departments',
    ],
    ['twins in the open pool', 'open', () => ({ departments: ONE_EACH.with(1, 1) }), 'departments'],
    [
      'a neutral card too few',
      'base',
      ({ neutralCards }) => ({ neutralCards: neutralCards.slice(0, -1) }),
      'neutralCards',
    ],
    [
      'a neutral card too many',
      'base',
      () => ({ neutralCards: ['N11', 'N12', 'N13', 'N14', 'N15'] }),
      'neutralCards',
    ],
    ['a card twice in the deck', 'base', ({ deck }) => ({ deck: deck.with(0, deck[1]) }), 'deck'],
    [
      "another difficulty's mix",
      'base',
      () => ({ deck: dealGame({ seed: 'x', difficulty: 'expert' }).deal.deck }),
      'mix',
    ],
  ])('cannot have %s', (_, pool, change, fault) => {
    expect(changed(pool, change)).toBe(fault);
  });
});
