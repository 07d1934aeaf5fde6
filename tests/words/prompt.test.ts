import { expect, test } from 'vitest';
import { dealGame, startGame } from '../../src/engine';
import { promptWords } from '../../src/words/table';

test.each([
  [{ public: 'B' }, /^Pick a side/],
  [{ housing: 'B', commerce: 'A', industry: 'B', public: 'B' }, /^The house rules set all four sides\.$/],
])('with the sides %o set, the prompt asks only for a choice that there is', (sides, words) => {
  const table = startGame(dealGame({ seed: 'sides', difficulty: 'normal', twists: { sides } }));
  expect(promptWords(table, [], [])).toMatch(words);
});
