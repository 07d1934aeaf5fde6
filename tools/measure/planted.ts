/** A round of good play with one decision spoilt. */
import { newContext } from '../../src/coach/context';
import { anyOf } from '../../src/coach/deck';
import { stretchesOf, type Decision } from '../../src/coach/decisions';
import { actionTrials, gapOn, turnTrials } from '../../src/coach/gaps';
import { playRound } from '../../src/coach/play';
import { DONE } from '../../src/coach/search/beam';
import { decksFor } from '../../src/coach/search/decks';
import { actionPlayouts, bestTurn } from '../../src/coach/search/playout';
import { listMoves, must, viewOf, type GameState, type Move, type Random } from '../../src/engine';
import { after } from './games';

export const PLANTED_VP = 8;

export interface Planted {
  decision: Decision;
  moves: Move[];
}

/** What a wrong move costs, on decks that no review uses. A look at one deck rules out most small ones. */
function isCostly(before: GameState, right: Move, wrong: Move, count: number): boolean {
  const context = newContext();
  const decks = decksFor(viewOf(before), 'planted');
  const [good, bad] = [right, wrong].map((move) => {
    if (move.type === 'chooseAction')
      return {
        glance: actionPlayouts(context, move.action)(decks(0)).leadAfter(0),
        trials: actionTrials(context, move.action, decks),
      };
    const ending = bestTurn(context, move === right ? before : after(before, move), 4);
    return { glance: ending.value, trials: turnTrials(context, ending, decks) };
  });
  if (!good || !bad || good.glance - bad.glance < PLANTED_VP * 0.75) return false;
  return gapOn(count, good.trials, bad.trials).cost >= PLANTED_VP;
}

/**
 * Makes one of the round's decisions at random, or passes it up, and has the coach at its least effort play
 * the rest. It is null unless that costs `PLANTED_VP` or more on that many decks.
 */
export function plantError(
  start: GameState,
  moves: readonly Move[],
  random: Random,
  decks = 24,
): Planted | null {
  const stretches = stretchesOf(start, moves);
  const index = random(stretches.length);
  const {
    decision,
    at,
    before,
    moves: [right],
  } = must(stretches[index], 'stretch');
  if (!decision || !right || right.type === 'sellGoods') return null;
  // A `done` passes up only this decision if no other follows in the step.
  const passes = stretches[index + 1]?.decision === null && before.step !== 'activation' && before.round > 0;
  const others = listMoves(before, right.type).filter(
    (move) => !('cell' in move && 'cell' in right) || move.cell === right.cell,
  );
  const wrong = passes && random(2) ? DONE : anyOf(others, random);
  if (!isCostly(before, right, wrong, decks)) return null;
  return {
    decision,
    moves: [...moves.slice(0, at), wrong, ...playRound(after(before, wrong), { effort: 1 })],
  };
}
