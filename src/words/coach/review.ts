import type { Blame, Decision, DecisionKind, Grade, Outlook, RoundReview } from '../../coach';
import type { Table } from '../../engine';
import { signed } from '../format';
import { departmentName } from '../names';
import { reasonWords } from './reasons';

export function roundVerdictWords({ verdict, cost, noise }: Grade): string {
  if (verdict === 'same') return 'Same as the coach';
  if (verdict === 'close') return 'Too close to call';
  const vp = `${Math.round(Math.abs(cost))} ± ${Math.round(noise)} VP`;
  return verdict === 'mistake' ? `Cost ${vp}` : `Beat the coach by ${vp}`;
}

/** What the coach's round has over yours. Only a mistake has a reason. */
export const mistakeWords = (table: Table, { verdict, differences }: Grade): string | null =>
  verdict === 'mistake' ? reasonWords(table, 'The coach’s round', differences) : null;

const DECISION_NAMES: Record<Exclude<DecisionKind, 'department'>, string> = {
  start: 'Your start',
  tabs: 'The sides of your tabs',
  housing: 'Your first Housing',
  reserve: 'The reserved Department',
  action: 'The action',
  actionChoiceTile: 'The Action Choice tile',
  income: 'Income',
  donation: 'The donation',
  study: 'Study',
  moves: 'Moves',
  activation: 'Activation',
  sale: 'Selling goods',
};

export const decisionName = (table: Table, decision: Decision): string =>
  decision.kind === 'department' ? departmentName(decision.department) : DECISION_NAMES[decision.kind];

export function blameWords(table: Table, { decision, cost, yours }: Blame): string {
  const [name, vp] = [decisionName(table, decision), Math.round(cost)];
  return yours.length > 0 ? `${name}: about ${vp} VP lost` : `${name}: about ${vp} VP passed up`;
}

export function luckWords({ luck }: Pick<RoundReview, 'luck'>): string {
  const vp = Math.round(Math.abs(luck));
  return luck > 0
    ? `Andrew’s card was about ${vp} VP kinder than most.`
    : `Andrew’s card was about ${vp} VP harsher than most.`;
}

export function outlookWords(outlook: Outlook): string {
  const [lead, low, high] = [outlook.lead, outlook.low, outlook.high].map((vp) => signed(Math.round(vp)));
  return low === high
    ? `The coach would finish with a lead of ${lead} VP.`
    : `The coach would expect a final lead of ${lead} VP, and from ${low} to ${high} four times in five.`;
}
