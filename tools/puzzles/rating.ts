/** Rates a puzzle by how much play it takes: first one-line rules try it, and then players who think more and more. */
import { planFor } from '../../src/coach';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { standingFor } from '../../src/coach/lessons/contrast';
import { resultOf, roundGaps, totalOf } from '../../src/coach/puzzles/judge';
import { exactMark, outcomeOf, type Exercise } from '../../src/coach/puzzles/marking';
import { lastRoundOf, LEAST_GAP } from '../../src/coach/puzzles/puzzle';
import { RATINGS } from '../../src/coach/puzzles/rating';
import { stateAfter } from '../../src/coach/puzzles/rounds';
import { DONE } from '../../src/coach/search/beam';
import {
  ACTIONS,
  andrewGain,
  applyMove,
  copyState,
  legalMoves,
  moveKey,
  must,
  randomFrom,
  rowOutlook,
  viewOf,
  type Action,
  type GameState,
  type Move,
  type Random,
} from '../../src/engine';
import { oneOfBest } from './habits';

type ActionRule = (state: GameState, action: Action) => number;

/** Each takes the action that has the most of something on screen. */
const ACTION_RULES: ActionRule[] = [
  standingFor,
  (state, action) => rowOutlook(state, action).returning,
  (state, action) => -andrewGain(state, must(viewOf(state).backs.current, 'back'), action).mean,
];

/** Within a turn the rule is: do what scores most now, and stop only when all that is left would lose VP. */
function byRule(state: GameState, actionRule: ActionRule, random: Random): Move {
  if (state.step === 'choice')
    return { type: 'chooseAction', action: oneOfBest(ACTIONS, (each) => actionRule(state, each), random) };
  const now = leadOf(state);
  const gains = new Map(
    legalMoves(state)
      .filter(({ type }) => type !== 'sellGoods' && type !== 'done')
      .map((move) => [move, leadOf(stateAfter(state, [move])) - now]),
  );
  if (gains.size === 0) return DONE;
  const best = oneOfBest([...gains.keys()], (move) => must(gains.get(move), 'gain'), random);
  // A Mission costs a standing employee's VP, which stops nobody.
  return best.type !== 'work' && must(gains.get(best), 'gain') < 0 ? DONE : best;
}

/** It thinks about `care` in 100 of its moves, with so much effort, and makes the rest by rule. */
interface Player {
  care: number;
  effort: number;
}

const THINKERS: Player[] = [
  { care: 60, effort: 1 },
  { care: 85, effort: 1 },
  { care: 100, effort: 1 },
  { care: 100, effort: 1500 },
];

function attempt(
  { kind, start }: Exercise,
  { care, effort }: Player,
  rule: ActionRule,
  seed: string,
): Move[] {
  const random = randomFrom(seed);
  const state = copyState(start);
  const moves: Move[] = [];
  let plan: Move[] = [];
  while (state.step !== 'over' && state.round <= lastRoundOf(kind, start.round)) {
    const thinks = random(100) < care;
    if (thinks && plan.length === 0) plan = planFor(viewOf(state), { effort, seed });
    const planned = plan.shift();
    const move = thinks ? must(planned, 'move') : byRule(state, rule, random);
    if (planned && moveKey(planned) !== moveKey(move)) plan = [];
    applyMove(state, move);
    moves.push(move);
    if (kind === 'action') break;
  }
  return moves;
}

/** Thousands of tries are marked, so each gets fewer decks than a player's does. */
const MARKING = { effort: 1000 };

/** Among the puzzles at the bottom, one is a little higher for each rule that fails. */
const RULE_STEP = 100;

export function rate(exercise: Exercise): number {
  const marked = new Map<string, boolean>();
  function passes(moves: Move[]): boolean {
    const outcome = outcomeOf(exercise, moves);
    if (!marked.has(outcome)) {
      const known = exactMark(exercise, moves);
      const gap = known ? undefined : totalOf(roundGaps(exercise, moves, MARKING));
      // Fewer decks leave more noise, which must not let through what a player would be failed for.
      const result = gap
        ? resultOf({ ...gap, noise: Math.min(gap.noise, Math.max(LEAST_GAP, exercise.noise)) })
        : known?.result;
      marked.set(outcome, result !== 'failed');
    }
    return marked.get(outcome) === true;
  }
  const passed = (player: Player, rule: ActionRule, seed: number) =>
    passes(attempt(exercise, player, rule, `rating ${seed}`));

  // A rule leaves ties to chance, so it solves a puzzle only if it does so twice running.
  const rules =
    exercise.kind === 'turn' || exercise.kind === 'finish' ? ACTION_RULES.slice(0, 1) : ACTION_RULES;
  const solving = rules.filter((rule) => [0, 1].every((seed) => passed({ care: 0, effort: 0 }, rule, seed)));
  if (solving.length > 0) return RATINGS.lowest + RULE_STEP * (rules.length - solving.length);

  const tries = THINKERS.flatMap((player, rank) =>
    ACTION_RULES.map((rule, index) => passed(player, rule, rank * ACTION_RULES.length + index)),
  );
  const failed = tries.filter((right) => !right).length / tries.length;
  return Math.round(RATINGS.aboveRules + failed * (RATINGS.highest - RATINGS.aboveRules));
}
