/** The choices that a narrow search meets in the middle of its turns, and what each option really leads to. */
import { anyOf } from '../../src/coach/deck';
import type { SearchContext } from '../../src/coach/evaluation/evaluator';
import { Unspent } from '../../src/coach/evaluation/unspent';
import { allowanceFor, Beam } from '../../src/coach/search/beam';
import { afterChoice, afterRound } from '../../src/coach/search/luck';
import { bestTurn, quickRound } from '../../src/coach/search/playout';
import { evaluatorFor } from '../../src/coach/search/turn';
import { ACTIONS, randomFrom, ROUNDS, startGame, type GameState, type Random } from '../../src/engine';
import { nudged } from './nudge';
import { chance, trainingDeal } from './variants';

export interface Option {
  features: Uint16Array;
  values: Float32Array;
  kinds: number;
  /** Its value and the beam's fixed allowances, and its value once the turn has been searched to the end. */
  guess: number;
  result: number;
}

export type Choice = Option[];

/** A choice keeps its most promising options, and one of the next few. */
const LEADERS = 3;
const FOLLOWERS = 6;
const WIDTH = 2;

function optionAt(context: SearchContext, root: GameState, state: GameState): Option {
  const { value } = new Beam(evaluatorFor(context, state), 1, root).start(state);
  const { features, values, count, kinds } = new Unspent().read(state);
  const { last } = context;
  const present = [...last.keys()].filter((feature) => last[feature] !== 0);
  return {
    features: Uint16Array.from([...present, ...features.subarray(0, count)]),
    values: Float32Array.from([
      ...present.map((feature) => last[feature] ?? 0),
      ...values.subarray(0, count),
    ]),
    kinds,
    guess: value + allowanceFor(state),
    result: kinds ? bestTurn(context, state, WIDTH).value : value,
  };
}

function playTurn(context: SearchContext, start: GameState, random: Random) {
  const met: GameState[][] = [];
  context.onChoice = (lines) => {
    if (lines.length < 2 || random(2)) return;
    const ranked = lines.toSorted((a, b) => b.promise - a.promise).map(({ state }) => state);
    const followers = ranked.splice(LEADERS).slice(0, FOLLOWERS);
    if (ranked[0]?.step !== 'activation')
      met.push(followers.length > 0 ? [...ranked, anyOf(followers, random)] : ranked);
  };
  const { state } = bestTurn(context, start, 1 + random(WIDTH));
  context.onChoice = undefined;
  return { end: state, choices: met.map((states) => states.map((each) => optionAt(context, start, each))) };
}

/** Those of one game, up to the last round, which the engine scores. */
export function choicesIn(context: SearchContext, seed: string): Choice[] {
  const random = randomFrom(seed);
  const careless = chance(random, 0.15);
  const all: Choice[] = [];
  for (let start = startGame(trainingDeal(seed, chance(random, 0.15))); start.round < ROUNDS;) {
    const { end, choices } = playTurn(context, start, random);
    all.push(...choices.filter((options) => options.some(({ kinds }) => kinds)));
    const left = chance(random, 0.15) ? nudged(end, random) : end;
    start = afterRound(left).state;
    if (start.step !== 'choice') continue;
    const anyAction = careless || chance(random, 0.3);
    start = (anyAction ? afterChoice(start, anyOf(ACTIONS, random)) : quickRound(context, left)).state;
  }
  return all;
}
