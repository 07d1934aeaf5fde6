import { expect, test } from 'vitest';
import { fittedModels, newContext } from '../../src/coach/context';
import { randomFrom } from '../../src/engine';
import { choicesIn } from '../../tools/fit/choices';
import { Chooser } from '../../tools/fit/chooser';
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

test('what is unspent steers a search better than fixed allowances, and fitting improves it', () => {
  const choices = ['a', 'b', 'c', 'd'].flatMap((seed) => choicesIn(newContext(), seed));
  const chooser = new Chooser(fittedModels().unspent.slice());
  const fitted = chooser.regret(choices);
  const allowancesAlone = new Chooser(chooser.model.map(() => 0)).regret(choices);
  expect(fitted).toBeLessThan(allowancesAlone * 0.8);
  for (let step = 0; step < 20; step++) chooser.learn(choices, 0.0005);
  expect(chooser.regret(choices)).toBeLessThan(fitted * 0.9);
});
