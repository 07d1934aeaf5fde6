import { expect, test } from 'vitest';
import { dealGame } from '../../../src/engine';
import { newRecord } from '../../../src/records';
import { useGame } from '../../../src/store/game/inPlay';
import { GUIDE_SEED, LESSONS } from '../../../src/ui/guide/lessons';
import { progressOf } from '../../../src/ui/guide/progress';

const game = () => useGame.getState();
const begin = () => game().load(newRecord(dealGame({ seed: GUIDE_SEED, difficulty: 'beginner' })));

test("every lesson's move is legal on the guide's deal, and moves the guide on by one", () => {
  begin();
  for (const [index, { move }] of LESSONS.entries()) {
    expect([index, game().play([move])]).toEqual([index, null]);
    expect(progressOf(game().frames)).toEqual({ done: index + 1, since: 0 });
  }
});

test('a move of your own is counted apart from the lessons', () => {
  begin();
  game().play([{ ...LESSONS[0].move, housing: 'B' }]);
  expect(progressOf(game().frames)).toEqual({ done: 0, since: 1 });
});
