/** The yardstick for the engine's and the coach's speed: a bare immer `produce` on a round-10 state. */
import { produce } from 'immer';
import { applyMove, startGame } from '../../src/engine';
import { biasedGame } from '../support/biased';

/** Processor time, so that a busy machine distorts a ratio less. It includes the compiler's and collector's threads. */
export function secondsFor(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const { setup, moves } = biasedGame({ seed: 'baseline' });
let state = startGame(setup);
for (const move of moves) if (state.round < 10) applyMove(state, move);

const CALLS = 20_000;

function callBaseline() {
  for (let call = 0; call < CALLS; call++) {
    state = produce(state, (draft) => {
      draft.you.money ^= 1;
      draft.turn.study ^= 1;
      draft.andrew.disks ^= 1;
      draft.progress.hr ^= 1;
    });
  }
}

callBaseline();

/** Baseline calls a second, measured now. */
export const baselineRate = () => CALLS / median([0, 1, 2].map(() => secondsFor(callBaseline)));

export const figure = (value) => Math.round(value).toLocaleString('en');

/** Prints a result beside its target. A miss fails the run. */
export function verdict(text, met) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${text}`);
  if (!met) process.exitCode = 1;
}
