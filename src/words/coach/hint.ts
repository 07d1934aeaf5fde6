import { t } from '@lingui/core/macro';
import type { Hint } from '../../coach';
import { moveKey, seenCards, withDeck, type Table } from '../../engine';
import { ACTION_NAMES } from '../names';
import { named, reasonWords, type Opening } from './reasons';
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
  return instead ?? (dropped ? t`Leave out ‘${dropped}’` : t`The same moves in another order`);
}

function hintReason(table: Table, { move, rival, differences, gains }: Hint): string {
  if (!rival) return t`No other way to end this turn makes a difference.`;
  const plan: Opening =
    move.type === 'chooseAction'
      ? { opening: 'typical', Name: ACTION_NAMES[move.action] }
      : named(t`This plan`);
  const overRival = reasonWords(table, plan, differences);
  if (overRival) return overRival;
  const overTable = reasonWords(table, plan, gains);
  if (!overTable)
    return t`Nothing on the table sets it above the next best yet. It did better when the coach played both on.`;
  return [
    overTable,
    t`The next best gains as much for now, but did worse when the coach played both on.`,
  ].join(' ');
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
