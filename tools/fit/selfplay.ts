/** One game of quick self-play, kept as the positions in which its rounds ended. */
import { anyOf, backIn } from '../../src/coach/deck';
import type { SearchContext } from '../../src/coach/evaluation/evaluator';
import { FeatureReader } from '../../src/coach/evaluation/features';
import { gatesFor } from '../../src/coach/evaluation/model';
import { DONE, movesOf } from '../../src/coach/search/beam';
import { bestTurn, quickRound } from '../../src/coach/search/playout';
import {
  applyMove,
  legalMoves,
  must,
  randomFrom,
  ROUNDS,
  scoreTable,
  startGame,
  type GameState,
  type Random,
  type Score,
} from '../../src/engine';
import { carelessRound } from './careless';
import { nudged } from './nudge';
import { surpriseOf } from './surprise';
import { chance, trainingDeal } from './variants';

export interface Position {
  round: number;
  features: Uint16Array;
  values: Float32Array;
  gates: number[];
  lead: number;
}

export interface Transition {
  /** Where the best moves led. */
  reached: Position;
  /** Where play went on from: the same, unless a whim or a nudge changed it. */
  left: Position;
  /** The luck of the next round. */
  luck: number;
}

export interface Episode {
  rounds: Transition[];
  score: Score;
  /** It was played neither carelessly nor by whim. */
  whole: boolean;
}

export interface Exploration {
  /** The chance, each round, of a nudge, and of a random move at each step of the setup. */
  stray: number;
  /** The chance that the game is played carelessly up to some round, and learnt from only after that. */
  careless: number;
  /** A model with other tastes, which picks each turn instead. */
  whim: SearchContext | null;
  /** The game has random twists. */
  twisted?: boolean;
}

/** For the setup and for Construction, where the narrowest search misses most. */
const WIDTH = 2;

function positionOf(state: GameState): Position {
  const reader = new FeatureReader(state, backIn(state, state.round + 1));
  const lead = reader.read(state);
  const { x } = reader;
  const features: number[] = [];
  for (let feature = 0; feature < x.length; feature++) if (x[feature] !== 0) features.push(feature);
  return {
    round: state.round,
    features: new Uint16Array(features),
    values: new Float32Array(features.map((feature) => x[feature] ?? 0)),
    gates: gatesFor(reader.schedule),
    lead,
  };
}

function playCarelessly(context: SearchContext, state: GameState, random: Random): void {
  const [lastRound, slip] = [random(ROUNDS - 3), (1 + random(8)) / 10];
  for (; ; applyMove(state, DONE)) {
    carelessRound(context, state, slip, random);
    if (state.round === lastRound) return;
  }
}

/** Forced starts: a side or a Department that is never tried is never found to be good. */
function open(context: SearchContext, state: GameState, stray: number, random: Random): void {
  for (let plan = null; state.step !== 'staffing';) {
    if (chance(random, state.step === 'start' ? 0.7 : state.step === 'housing' ? stray : 2 * stray))
      plan = null;
    else plan ??= movesOf(bestTurn(context, state, WIDTH));
    applyMove(state, plan ? must(plan.shift(), 'move') : anyOf(legalMoves(state), random));
  }
}

export function playEpisode(
  context: SearchContext,
  seed: string,
  { stray, careless, whim, twisted = false }: Exploration,
): Episode {
  const random = randomFrom(seed);
  let start = startGame(trainingDeal(seed, twisted));
  const whole = !chance(random, careless);
  if (whole) open(context, start, stray, random);
  else playCarelessly(context, start, random);
  const rounds: Transition[] = [];
  for (let best = whole ? bestTurn(context, start, WIDTH).state : start; ;) {
    if (best.round === ROUNDS) return { rounds, score: scoreTable(best), whole: whole && !whim };
    let state = whim ? bestTurn(whim, start).state : best;
    if (chance(random, stray)) state = nudged(state, random);
    const reached = positionOf(best);
    const next = quickRound(context, state);
    const luck = next.luck + surpriseOf(context, state, next, random);
    rounds.push({ reached, left: state === best ? reached : positionOf(state), luck });
    start = next.state;
    const wider = start.turn.action === 'construction' ? bestTurn(context, start, WIDTH) : next.turn;
    best = (wider.value > next.turn.value ? wider : next.turn).state;
  }
}
