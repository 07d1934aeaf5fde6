/** Measures what each bad habit costs the coach over a whole game, and writes src/coach/lessons/habitCosts.json. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { newContext } from '../../src/coach/context';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { dealGame, randomFrom, recordOf } from '../../src/engine';
import { margin, mean, tenths } from '../measure/statistics';
import { playGame, type Manner } from './games';
import { busiestAction, HABIT_NAMES } from './habits';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    out: { type: 'string', default: 'src/coach/lessons/habitCosts.json' },
  },
});
const games = Number(values.games);
const context = newContext();

function leadsWith(manner: (seed: string) => Manner): number[] {
  return Array.from({ length: games }, (_, index) => {
    const seed = `strategy-${index}`;
    return leadOf(
      playGame(context, dealGame({ seed, difficulty: 'normal' }), manner(seed), randomFrom(seed)).state,
    );
  });
}

const plain = leadsWith(() => () => ({ habits: [] }));

const costs = recordOf([...HABIT_NAMES, 'busiestAction'], (habit) => {
  const leads = leadsWith((seed) => {
    const random = randomFrom(`${seed} action`);
    return (state) =>
      habit === 'busiestAction' ? { habits: [], action: busiestAction(state, random) } : { habits: [habit] };
  });
  const losses = leads.map((lead, index) => (plain[index] ?? 0) - lead);
  const measured = { cost: tenths(mean(losses)), margin: tenths(margin(losses)) };
  console.log(`${habit}: ${measured.cost} ± ${measured.margin}`);
  return measured;
});

writeFileSync(values.out, `${JSON.stringify({ games, lead: tenths(mean(plain)), costs }, null, 2)}\n`);
