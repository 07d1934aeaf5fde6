/** How far apart two ways of playing are, by playing on from both with the same sampled decks. */
import { ROUNDS, type Action, type GameState } from '../engine';
import { DEFAULT_EFFORT } from './context';
import type { SearchContext } from './evaluation/evaluator';
import type { Ending } from './search/beam';
import type { Decks } from './search/decks';
import { actionPlayouts, turnPlayouts, type Playouts } from './search/playout';

export interface Gap {
  /** The VP of lead over Andrew given up. It is negative for a gain. */
  cost: number;
  /** A cost within this much of 0 could be the luck of the sampled decks, or an error of the evaluation. */
  noise: number;
}

/** Rounds played on before the evaluation takes over. Longer playouts add more noise than they learn. */
const HORIZON = 3;
/** A playout that would stop this near the end plays to it, where the engine scores exactly. */
const NEAR_THE_END = 1;
const DECKS = 16;
const FEWEST_DECKS = 8;
/** Nothing smaller is worth calling a mistake, however many decks agree. */
const LEAST_NOISE = 1.5;

/** Student's t for 99%, closely enough: a game has 21 rounds, and 95% would cry wolf in most games. */
const tValue = (decks: number) => 2.576 + 5 / (decks - 2.6);

/** One result for each sampled deck. Each is worked out once, when it is first asked for. */
export type Trials = (sample: number) => number;

function trialsOf(decks: Decks, rounds: number, begin: Playouts): Trials {
  const results: number[] = [];
  const trial = (game: GameState) => {
    const playout = begin(game);
    const left = ROUNDS - game.round;
    if (left <= rounds + NEAR_THE_END) return playout.leadAfter(left);
    // The errors of the evaluation in two rounds running partly cancel.
    return (playout.leadAfter(rounds - 1) + playout.leadAfter(rounds)) / 2;
  };
  return (sample) => (results[sample] ??= trial(decks(sample)));
}

export const turnTrials = (context: SearchContext, ending: Ending, decks: Decks): Trials =>
  trialsOf(decks, HORIZON, turnPlayouts(context, ending));

export const actionTrials = (context: SearchContext, action: Action, decks: Decks): Trials =>
  trialsOf(decks, HORIZON - 1, actionPlayouts(context, action));

export function gapOn(decks: number, better: Trials, worse: Trials): Gap {
  if (better === worse) return { cost: 0, noise: 0 };
  const gaps = Array.from({ length: decks }, (_, sample) => better(sample) - worse(sample));
  const cost = gaps.reduce((sum, gap) => sum + gap) / decks;
  const variance = gaps.reduce((sum, gap) => sum + (gap - cost) ** 2, 0) / (decks - 1);
  return { cost, noise: Math.max(LEAST_NOISE, tValue(decks) * Math.sqrt(variance / decks)) };
}

/** How many decks a comparison takes: half of what the effort allows, unless more could change the verdict. */
export function decksNeeded(effort: number, better: Trials, worse: Trials): number {
  const most = Math.max(FEWEST_DECKS, 4 * Math.round((DECKS * effort) / DEFAULT_EFFORT / 4));
  const half = Math.max(FEWEST_DECKS, most / 2);
  const { cost, noise } = gapOn(half, better, worse);
  return Math.abs(cost) < noise / 2 || Math.abs(cost) > 2 * noise ? half : most;
}
