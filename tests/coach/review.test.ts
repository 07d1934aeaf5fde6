import { expect, test } from 'vitest';
import { reviewGame } from '../../src/coach';
import { playRound } from '../../src/coach/play';
import { applyMove, dealGame, startGame } from '../../src/engine';
import { mistakeWords } from '../../src/words/coach/review';
import { DONE } from '../support/arrange';

const EFFORT = 1;
const setup = dealGame({ seed: 'review', difficulty: 'normal' });

/** The coach's game up to a round, except that it does nothing at all in one. */
function coachGame(lastRound, thrown) {
  const state = startGame(setup);
  const moves = [];
  while (state.step !== 'over' && state.round <= lastRound) {
    if (state.round !== thrown) moves.push(...playRound(state, EFFORT));
    else {
      moves.push(state.step === 'choice' ? { type: 'chooseAction', action: 'hr' } : DONE);
      applyMove(state, moves.at(-1));
    }
  }
  return { ...setup, moves };
}

test.each([3, 19])(
  'round %i, thrown away in a coach’s game, ranks first against a stronger coach',
  (thrown) => {
    const { rounds, worst } = reviewGame(coachGame(20, thrown), { effort: 1000 });
    expect(rounds.map(({ round }) => round)).toEqual(Array.from({ length: 21 }, (_, round) => round));
    expect(worst[0]).toMatchObject({ round: thrown, verdict: 'mistake' });
    expect(mistakeWords(setup, worst[0])).toMatch(/^The coach’s round .*\(against /);
    expect(worst.length).toBeLessThanOrEqual(3);
    const differing = rounds.filter(({ verdict }) => verdict !== 'same');
    expect(differing.some(({ verdict, cost }) => verdict === 'close' && cost > 0)).toBe(true);
    for (const { cost, noise, verdict } of differing) expect(verdict === 'mistake').toBe(cost > noise);
  },
);

test('the coach finds no fault with its own game, and skips an unfinished round', () => {
  const game = coachGame(5);
  const { rounds, worst } = reviewGame({ ...game, moves: game.moves.slice(0, -1) }, { effort: EFFORT });
  expect(rounds.map(({ verdict }) => verdict)).toEqual(Array(5).fill('same'));
  expect(worst).toEqual([]);
  for (const { from, yours } of rounds) expect(yours).toEqual(game.moves.slice(from, from + yours.length));
});
