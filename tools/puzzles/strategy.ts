/** Measures what the Reference's strategy page quotes, and writes it to src/coach/lessons/strategy.json. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gamesIn } from '../measure/games';
import { coachHabits } from './coachHabits';
import { habitCosts } from './habitCosts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    deals: { type: 'string', default: '100' },
    out: { type: 'string', default: 'src/coach/lessons/strategy.json' },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('Name a folder of the coach’s games, as `simulate --out` writes it.');

const games = gamesIn(folder).filter(
  ({ record }) => record.pool === 'base' && record.difficulty === 'expert',
);
const deals = Number(values.deals);
const measured = { games: games.length, coach: coachHabits(games), deals, costs: habitCosts(deals) };
writeFileSync(values.out, `${JSON.stringify(measured, null, 2)}\n`);
