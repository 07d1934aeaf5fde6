import { expect, test } from 'vitest';
import { RANKS } from '../../src/coach/ranks';
import { dealGame, TWISTS } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';

test('there are twelve ranks, and each changes one twist of the rank below', () => {
  expect(RANKS.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  RANKS.forEach(({ twists, adds }, index) => {
    const below = RANKS[index - 1]?.twists ?? {};
    expect(TWISTS.filter((twist) => twists[twist] !== below[twist])).toEqual([adds]);
  });
});

test.each(RANKS)('a game at rank $rank is read back with the same twists', ({ twists }) => {
  const record = newRecord(dealGame({ seed: 'rank', difficulty: 'expert', twists }), {}, []);
  expect(readGame(JSON.parse(JSON.stringify(record))).value.record.twists).toEqual(twists);
});
