/** Random whole games on the search's driver, listing the legal moves at every step, against the baseline. */
import { applyMove, dealGame, legalMoves, randomFrom, startGame } from '../../src/engine';
import { baselineRate, figure, median, secondsFor, verdict } from './coach-baseline';

const setups = Array.from({ length: 300 }, (_, game) =>
  dealGame({ seed: `bench-${game}`, difficulty: 'normal' }),
);

function moveRate() {
  const random = randomFrom('bench');
  let played = 0;
  const seconds = secondsFor(() => {
    for (const setup of setups) {
      for (const state = startGame(setup); state.step !== 'over'; played++) {
        const moves = legalMoves(state);
        applyMove(state, moves[random(moves.length)]);
      }
    }
  });
  return played / seconds;
}

moveRate();
const runs = Array.from({ length: 5 }, () => ({ moves: moveRate(), calls: baselineRate() }));
const ratio = median(runs.map(({ moves, calls }) => moves / calls));
console.log(`Baseline: ${figure(median(runs.map(({ calls }) => calls)))} calls a second`);
console.log(`Random play: ${figure(median(runs.map(({ moves }) => moves)))} moves a second`);
verdict(`${ratio.toFixed(2)} moves for each baseline call (at least 1)`, ratio >= 1);
