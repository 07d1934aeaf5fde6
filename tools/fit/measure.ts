/** Plays the deals that `simulate` would, and prints a row of docs/coach.md's table and of src/coach/measured.ts. */
import { parseArgs } from 'node:util';
import { playPar } from '../../src/coach';
import { effortFlag, oneOf, countFlag } from '../../src/cli/flags';
import { dealGame, DIFFICULTIES, POOLS } from '../../src/engine';
import { DIFFICULTY_NAMES } from '../../src/words';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: 'held-out' },
    pool: { type: 'string', default: 'base' },
    effort: { type: 'string' },
  },
});
const games = countFlag('games', flags.games, 2);
const pool = oneOf('pool', flags.pool, POOLS);
const effort = effortFlag(flags.effort);

/** For 95% intervals. */
const Z = 1.96;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function meanWords(values: number[]): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toFixed(1)} ± ${(Z * error).toFixed(1)}`;
}

/** Wilson's interval, which holds near 100% too. */
function winWords(wins: number): string {
  const reach = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  const [low, high] = [-reach, reach].map((by) =>
    ((100 * (wins + Z ** 2 / 2 + by)) / (games + Z ** 2)).toFixed(1),
  );
  return `${wins} of ${games} (${low}–${high}%)`;
}

for (const name of positionals.length > 0 ? positionals : DIFFICULTIES) {
  const difficulty = oneOf('difficulty', name, DIFFICULTIES);
  const results = Array.from({ length: games }, (_, game) =>
    playPar(dealGame({ seed: `${flags.seed}-${difficulty}-${game + 1}`, difficulty, pool }), { effort }),
  );
  const wins = results.filter(({ winner }) => winner === 'you').length;
  const [yours, his] = [results.map(({ you }) => you), results.map(({ andrew }) => andrew)];
  console.log(
    `| ${DIFFICULTY_NAMES[difficulty]} | ${winWords(wins)} | ${meanWords(yours)} | ${meanWords(his)} |`,
  );
  console.log(
    `${difficulty}: { games: ${games}, wins: ${wins}, meanScore: ${mean(yours).toFixed(1)}, meanAndrew: ${mean(his).toFixed(1)} },`,
  );
}
