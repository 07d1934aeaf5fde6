/** The coach's move, its plan for the turn, and its reason. */
import { moveKey, must, type Action, type CardId, type GameState, type Move, type View } from '../engine';
import { ACTION_NAMES } from '../words';
import type { Mind } from './evaluation/judge';
import { DEFAULT_EFFORT, newMind } from './mind';
import { assertInPlay, type Work } from './play';
import { differences, reasonWords, type Difference } from './reasons';
import { DONE, movesOf, type Line } from './search/beam';
import { rankActions, rankLines, sampleOf } from './search/decide';
import { afterChoice, bestLine } from './search/playout';
import type { Placed } from './search/race';
import { stepsOf, type PlanStep } from './steps';

export interface RankedAction {
  action: Action;
  /** The VP by which it is expected to trail the best. */
  behind: number;
}

export interface Hint {
  /** The first move of the plan. */
  move: Move;
  /** Every move up to the next that shows a card. All of them are sure to be legal in turn. */
  plan: PlanStep[];
  /** When choosing the action: how the turn would go on if Andrew's card were `card`, which fits its back. */
  likely: { card: CardId; steps: PlanStep[] } | null;
  /** When choosing the action: all four, best first. */
  ranking: RankedAction[] | null;
  /** The next best plan, from the same position. `words` names where it parts from the plan. */
  rival: { moves: Move[]; words: string; behind: number } | null;
  differences: Difference[];
  reason: string;
}

const CARDS_LOOKED_AT = 5;
const PREVIEW_WIDTH = 3;

/** Of a few guesses at the card, the one that is least lucky or unlucky for these actions. */
function typicalGame(view: View, actions: Action[]): GameState {
  const games = Array.from({ length: CARDS_LOOKED_AT }, (_, sample) => {
    const { game } = sampleOf(view, sample);
    return { game, oddity: Math.hypot(...actions.map((action) => afterChoice(game, action).luck)) };
  });
  return must(games.sort((a, b) => a.oddity - b.oddity)[0], 'sample').game;
}

function choiceHint(mind: Mind, view: View, ranked: Placed<Action>[]): Hint {
  const [best, second] = [must(ranked[0], 'action'), must(ranked[1], 'action')];
  const game = typicalGame(view, [best.option, second.option]);
  const turnAfter = (action: Action) => {
    const line = bestLine(mind, afterChoice(game, action).state, PREVIEW_WIDTH);
    const moves: Move[] = [{ type: 'chooseAction', action }, ...movesOf(line)];
    return { end: line.state, moves, steps: stepsOf(game, moves) };
  };
  const [ours, theirs] = [turnAfter(best.option), turnAfter(second.option)];
  const found = differences(ours.end, theirs.end);
  return {
    move: must(ours.moves[0], 'move'),
    plan: ours.steps.slice(0, 1),
    likely: { card: must(ours.end.andrew.card, 'card'), steps: ours.steps.slice(1) },
    ranking: ranked.map(({ option, behind }) => ({ action: option, behind })),
    rival: { moves: theirs.moves, words: must(theirs.steps[0], 'move').words, behind: second.behind },
    differences: found,
    reason: reasonWords(`With a typical card for Andrew, ${ACTION_NAMES[best.option]}`, found),
  };
}

/** The steps that the other plan does not have, counting repeats. */
function stepsBeyond(steps: PlanStep[], other: PlanStep[]): string[] {
  const keys = other.map(({ move }) => moveKey(move));
  return steps.flatMap(({ move, words }) => {
    const index = keys.indexOf(moveKey(move));
    if (index >= 0) keys.splice(index, 1);
    return index >= 0 || move.type === 'sellGoods' ? [] : words;
  });
}

function partingWords(plan: PlanStep[], rival: PlanStep[]): string {
  const [instead] = stepsBeyond(rival, plan);
  const [dropped] = stepsBeyond(plan, rival);
  return instead ?? (dropped ? `Leave out ‘${dropped}’` : 'The same moves in another order');
}

function turnHint(view: View, ranked: Placed<Line>[]): Hint {
  const { game } = sampleOf(view, 0);
  const [best, second] = [must(ranked[0], 'plan').option, ranked[1]];
  const plan = stepsOf(game, [...movesOf(best), DONE]);
  const hint = { move: must(plan[0], 'move').move, plan, likely: null, ranking: null };
  if (!second)
    return {
      ...hint,
      rival: null,
      differences: [],
      reason: 'No other way to end this turn makes a difference.',
    };
  const moves = movesOf(second.option);
  const found = differences(best.state, second.option.state);
  return {
    ...hint,
    rival: { moves, words: partingWords(plan, stepsOf(game, moves)), behind: second.behind },
    differences: found,
    reason: reasonWords('This plan', found),
  };
}

/** The same view and effort always give the same hint. The game must not be over. */
export function hintFor(view: View, { effort = DEFAULT_EFFORT, progress }: Work = {}): Hint {
  assertInPlay(view);
  const mind = newMind();
  return view.step === 'choice'
    ? choiceHint(mind, view, rankActions(mind, view, effort, progress))
    : turnHint(view, rankLines(mind, view, effort, progress));
}
