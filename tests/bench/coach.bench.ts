/** Whole games played by the Hint button: time in baseline calls, and memory from game to game. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { hintFor } from '../../src/coach';
import { applyMove, dealGame, DIFFICULTIES, POOLS, startGame, viewOf } from '../../src/engine';
import { baselineRate, figure, median, secondsFor, verdict } from './coach-baseline';

const GAMES = 8;
const MB = 2 ** 20;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function play(game) {
  const state = startGame(
    dealGame({
      seed: `bench-${game}`,
      difficulty: DIFFICULTIES[game % 4],
      pool: POOLS[game % 3],
      options: { newBeginning: game % 4 === 3 },
    }),
  );
  const hints = [];
  while (state.step !== 'over') {
    let hint;
    hints.push(secondsFor(() => (hint = hintFor(viewOf(state)))));
    for (const move of hint.plan) applyMove(state, move);
  }
  const rate = baselineRate();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { rate, hints, kept: (heapUsed + arrayBuffers) / MB };
}

const games = Array.from({ length: GAMES }, (_, game) => play(game));
const rate = median(games.map((game) => game.rate));
const hints = games.flatMap((game) => game.hints);
// The first also pays for compiling the coach.
const [firstHint, ...laterHints] = hints.map((seconds) => seconds * rate);
const slowestHint = Math.max(...laterHints);
const slowestGame =
  Math.max(...games.map((game) => game.hints.reduce((sum, seconds) => sum + seconds))) * rate;
const peak = process.resourceUsage().maxRSS / 1024;
const mostKept = (some) => Math.max(...some.map(({ kept }) => kept));
const growth = mostKept(games.slice(GAMES / 2)) / mostKept(games.slice(0, GAMES / 2));

console.log(`Baseline: ${figure(rate)} calls a second`);
console.log(
  `${hints.length} hints in ${GAMES} games, from a cold start; the median costs ${figure(median(hints) * rate)} calls`,
);
console.log(
  `The median hint took ${figure(1000 * median(hints))} ms, the first ${figure(1000 * hints[0])} ms, and the slowest after it ${figure((1000 * slowestHint) / rate)} ms`,
);
verdict(`first hint: ${figure(firstHint)} calls (at most 300,000)`, firstHint <= 300_000);
verdict(`slowest later hint: ${figure(slowestHint)} calls (at most 150,000)`, slowestHint <= 150_000);
verdict(`slowest game: ${figure(slowestGame)} calls (at most 2,000,000)`, slowestGame <= 2_000_000);
verdict(`peak memory of the process: ${figure(peak)} MB (under 200)`, peak < 200);
verdict(
  `memory kept in the later games: ${growth.toFixed(2)} times that in the earlier (at most 1.1)`,
  growth <= 1.1,
);
