import type { Hint } from '../../coach';
import { moveKey, seenCards, withDeck, type Table } from '../../engine';
import { ACTION_NAMES } from '../names';
import { reasonWords } from './reasons';
import { stepsOf, type PlanStep } from './steps';

export interface HintWords {
  plan: PlanStep[];
  /** When choosing the action: how the turn would go on with a typical card. */
  likely: PlanStep[];
  /** Where the next best plan parts from this one. */
  rival: string | null;
  reason: string;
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

function hintReason(table: Table, { move, rival, differences }: Hint): string {
  if (!rival) return 'No other way to end this turn makes a difference.';
  const name =
    move.type === 'chooseAction'
      ? `With a typical card for Andrew, ${ACTION_NAMES[move.action]}`
      : 'This plan';
  return reasonWords(table, name, differences);
}

/** `table` is the position that the hint was asked in. */
export function hintWords(table: Table, hint: Hint): HintWords {
  const { plan, likely, rival } = hint;
  const from = withDeck(table, likely ? [...seenCards(table), likely.card] : []);
  const steps = stepsOf(from, [...plan, ...(likely?.moves ?? [])]);
  return {
    plan: steps.slice(0, plan.length),
    likely: steps.slice(plan.length),
    rival: rival && partingWords(steps, stepsOf(from, rival.moves)),
    reason: hintReason(table, hint),
  };
}
