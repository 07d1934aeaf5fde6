import { expect, test } from 'vitest';
import { newContext } from '../../src/coach/context';
import { randomFrom } from '../../src/engine';
import { Learner } from '../../tools/fit/learner';
import { playEpisode } from '../../tools/fit/selfplay';
import { startingModel } from '../../tools/fit/start';

test('fitting brings a new model’s predictions close to the games that it is shown', () => {
  const random = randomFrom('fit');
  const learner = new Learner(startingModel(() => random(2001) / 1000 - 1));
  const games = ['a', 'b', 'c'].map((seed) =>
    playEpisode(newContext(), seed, { stray: 0.5, careless: 0.3, whim: null }),
  );
  for (const game of games) learner.centre.observe(game);
  const errors = Array.from({ length: 200 }, () =>
    learner.learn(games, { rate: 0.001, lambda: 0.6, decay: 0.1 }),
  );
  expect(errors.at(-1)).toBeLessThan(errors[0] / 5);
});
