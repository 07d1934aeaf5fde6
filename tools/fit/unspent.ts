/** Fits the network of what is unspent to the evaluation, from its present weights. docs/developers/coach.md gives the command. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { countFlag } from '../../src/cli/flags';
import { fittedModels, newContext } from '../../src/coach/context';
import { storeModel } from '../../src/coach/evaluation/model';
import { UNSPENT_SHAPE } from '../../src/coach/evaluation/unspent';
import { randomFrom, shuffled } from '../../src/engine';
import { choicesIn } from './choices';
import { Chooser } from './chooser';

const { values: flags } = parseArgs({
  options: {
    out: { type: 'string', default: 'src/coach/evaluation/unspentWeights.json' },
    seed: { type: 'string', default: 'unspent' },
    games: { type: 'string', default: '10000' },
  },
});

const PASSES = 4;
const BATCH = 64;
const RATE = 0.0005;
const HELD_BACK = 0.04;

const games = countFlag('games', flags.games, 2);
const choices = Array.from({ length: games }, (_, game) =>
  choicesIn(newContext(), `${flags.seed}-${game}`),
).flat();
const heldBack = choices.splice(0, Math.ceil(choices.length * HELD_BACK));
const chooser = new Chooser(fittedModels().unspent.slice());
const report = (when: string) =>
  console.log(`${when}: ${chooser.regret(heldBack).toFixed(3)} VP lost a choice`);

const random = randomFrom(flags.seed);
report('Before');
for (let pass = 0; pass < PASSES; pass++) {
  const order = shuffled(choices, random);
  for (let first = 0; first < order.length; first += BATCH)
    chooser.learn(order.slice(first, first + BATCH), RATE * (1 - (pass + first / order.length) / PASSES));
  report(`Pass ${pass + 1}`);
}
writeFileSync(flags.out, `${JSON.stringify(storeModel(chooser.model, UNSPENT_SHAPE))}\n`);
