import { t } from '@lingui/core/macro';
import type { Blame, Decision, DecisionKind, Grade, Outlook, RoundReview } from '../../coach';
import type { Table } from '../../engine';
import { signed } from '../format';
import { departmentName } from '../names';
import { named, reasonWords } from './reasons';

export function roundVerdictWords({ verdict, cost, noise }: Grade): string {
  if (verdict === 'same') return t`Same as the coach`;
  if (verdict === 'close') return t`Too close to call`;
  const [vp, margin] = [Math.round(Math.abs(cost)), Math.round(noise)];
  return verdict === 'mistake' ? t`Cost ${vp} ± ${margin} VP` : t`Beat the coach by ${vp} ± ${margin} VP`;
}

/** What the coach's round has over yours. Only a mistake has a reason. */
export const mistakeWords = (table: Table, { verdict, differences }: Grade): string | null =>
  verdict === 'mistake'
    ? (reasonWords(table, named(t`The coach’s round`), differences) ??
      t`The coach’s round shows no gain yet, but did better when both were played on.`)
    : null;

const DECISION_NAMES: Record<Exclude<DecisionKind, 'department'>, string> = {
  start: t({ message: 'Your start', context: 'a decision in a turn' }),
  tabs: t({ message: 'The sides of your tabs', context: 'a decision in a turn' }),
  housing: t({ message: 'Your first Housing', context: 'a decision in a turn' }),
  reserve: t({ message: 'The reserved Department', context: 'a decision in a turn' }),
  action: t({ message: 'The action', context: 'a decision in a turn' }),
  actionChoiceTile: t({ message: 'The Action Choice tile', context: 'a decision in a turn' }),
  income: t({ message: 'Income', context: 'a decision in a turn' }),
  donation: t({ message: 'The donation', context: 'a decision in a turn' }),
  study: t({ message: 'Study', context: 'a decision in a turn' }),
  moves: t({ message: 'Moves', context: 'a decision in a turn' }),
  activation: t({ message: 'Activation', context: 'a decision in a turn' }),
  sale: t({ message: 'Selling goods', context: 'a decision in a turn' }),
};

const decisionName = (decision: Decision): string =>
  decision.kind === 'department' ? departmentName(decision.department) : DECISION_NAMES[decision.kind];

export function blameWords({ decision, cost, yours }: Blame): string {
  const [decided, vp] = [decisionName(decision), Math.round(cost)];
  return yours.length > 0 ? t`${decided}: about ${vp} VP lost` : t`${decided}: about ${vp} VP passed up`;
}

export function luckWords({ luck }: Pick<RoundReview, 'luck'>): string {
  const vp = Math.round(Math.abs(luck));
  return luck > 0
    ? t`Andrew’s card was about ${vp} VP kinder than most.`
    : t`Andrew’s card was about ${vp} VP harsher than most.`;
}

export function outlookWords(outlook: Outlook): string {
  const whole = (vp: number) => signed(Math.round(vp));
  const [lead, low, high] = [whole(outlook.lead), whole(outlook.low), whole(outlook.high)];
  return low === high
    ? t`The coach would finish with a lead of ${lead} VP.`
    : t`The coach would expect a final lead of ${lead} VP, and from ${low} to ${high} four times in five.`;
}
