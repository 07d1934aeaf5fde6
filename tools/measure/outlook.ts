/**
 * Checks the outlook against results: in a folder of the coach's own games, and in games that it takes over
 * from a careless player. With --calibrate it fits src/coach/calibration.json to the folder instead.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { countFlag } from '../../src/cli/flags';
import { outlookFor } from '../../src/coach';
import { newContext } from '../../src/coach/context';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { quickLead, roundsToCome } from '../../src/coach/outlook';
import { playRound } from '../../src/coach/play';
import { DONE } from '../../src/coach/search/beam';
import {
  applyMove,
  copyState,
  dealGame,
  DIFFICULTIES,
  must,
  randomFrom,
  startGame,
  viewOf,
  type GameState,
} from '../../src/engine';
import { carelessRound } from '../fit/careless';
import { gamesIn } from './games';
import { gapWords, mean, printRow, quantile, shareWords } from './statistics';

const ROUNDS_CHECKED = [5, 11, 17];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '100' }, calibrate: { type: 'boolean' } },
});
const games = countFlag('games', flags.games, 0);
if (positionals.length === 0) throw new Error('Name at least one folder of games.');
const own = positionals.flatMap((folder) => gamesIn(folder));

/** A careless player's position at the start of a round, and the lead that the coach makes of it. */
function takenOver(game: number, round: number): { start: GameState; lead: number } {
  const seed = `unseen-careless-${round}-${game}`;
  const random = randomFrom(seed);
  const state = startGame(
    dealGame({ seed, difficulty: must(DIFFICULTIES[game % DIFFICULTIES.length], 'level') }),
  );
  const slip = (1 + random(8)) / 10;
  for (; state.round < round; applyMove(state, DONE)) carelessRound(newContext(), state, slip, random);
  const start = copyState(state);
  while (state.step !== 'over') playRound(state);
  return { start, lead: leadOf(state) };
}

function check(
  source: string,
  round: number,
  results: { start: GameState | undefined; lead: number }[],
): void {
  const rows = results.map(({ start, lead }) => ({
    result: lead,
    ...outlookFor(viewOf(must(start, 'round'))),
  }));
  printRow(
    source,
    round,
    gapWords(rows.map(({ result, lead }) => lead - result)),
    shareWords(rows.map(({ result, low, high }) => result >= low && result <= high)),
    `± ${mean(rows.map(({ low, high }) => (high - low) / 2)).toFixed(0)}`,
  );
}

function calibrate(): void {
  const misses = own
    .flatMap(({ starts, lead }) =>
      starts.map((start) => ({
        rounds: roundsToCome(start),
        miss: lead - quickLead(newContext(), viewOf(start)),
      })),
    )
    .filter(({ rounds }) => rounds > 0);
  const gain = mean(misses.map(({ miss }) => miss)) / mean(misses.map(({ rounds }) => rounds));
  const spread = quantile(
    misses.map(({ rounds, miss }) => Math.abs(miss - gain * rounds) / Math.sqrt(rounds)),
    0.8,
  );
  const fitted = { gain: Number(gain.toFixed(3)), spread: Number(spread.toFixed(2)) };
  writeFileSync('src/coach/calibration.json', `${JSON.stringify(fitted, null, 2)}\n`);
}

if (flags.calibrate) calibrate();
else {
  for (const round of ROUNDS_CHECKED)
    check(
      'Its own',
      round,
      own.map(({ starts, lead }) => ({ start: starts[round], lead })),
    );
  for (const round of games > 0 ? ROUNDS_CHECKED.toReversed() : [])
    check(
      'Careless',
      round,
      Array.from({ length: games }, (_, game) => takenOver(game, round)),
    );
}
