/** A lesson as advice: the idea, what to do, why it works, and what it won back. */
import { t } from '@lingui/core/macro';
import type { DecisionKind } from '../../coach';
import type { Lesson } from '../../coach/lessons';
import type { Table } from '../../engine';
import { named, reasonWords } from '../coach/reasons';
import { stepWords } from './changes';
import { insightWords } from './insights';

export interface Advice {
  /** It gives no move away. */
  idea: string;
  /** Every change, in order. */
  steps: string[];
  why: string;
  claim: string;
}

/** For a fix that no detector explains: where to look. */
const PLAIN_IDEAS: Record<DecisionKind, string> = {
  start: t`Buy a different start.`,
  tabs: t`Look again at the sides of your tabs.`,
  housing: t`Start in another city.`,
  reserve: t`Reserve another Department.`,
  action: t`Choose the action that gets more done.`,
  actionChoiceTile: t`Look again at the Action Choice tile.`,
  income: t`Take the income differently.`,
  donation: t`Look again at the donation.`,
  department: t`Put your Departments to other use.`,
  study: t`Spend your study elsewhere.`,
  moves: t`Move your employees elsewhere.`,
  activation: t`Look again at whom you activate.`,
  sale: t`Look again at what you sell.`,
};

function reasonFor(
  table: Table,
  { insight, second, decisions: [decision = 'department'], differences }: Lesson,
) {
  if (insight) {
    const reasons = [insight, second ?? []].flat().map((each) => insightWords(table, each));
    return { idea: reasons.map(({ idea }) => idea).join(' '), why: reasons.map(({ why }) => why).join(' ') };
  }
  const that = named(
    t({ message: 'That', comment: 'Starts a sentence about the changes that were just listed.' }),
  );
  const why =
    reasonWords(table, that, differences) ??
    t`It shows no gain at once, and pays over the rounds that follow.`;
  return { idea: PLAIN_IDEAS[decision], why };
}

function claimWords({ kind, recovers }: Lesson): string {
  const vp = Math.round(recovers);
  return kind === 'plan'
    ? t`No short change mends this turn: it takes another plan. Played on, this one recovers about ${vp} VP.`
    : t`Played on, this recovers about ${vp} VP.`;
}

/** `table` is the position that the lesson starts from. */
export const adviceWords = (table: Table, lesson: Lesson): Advice => ({
  ...reasonFor(table, lesson),
  steps: stepWords(lesson.changes),
  claim: claimWords(lesson),
});

export function adviceText(table: Table, lesson: Lesson): string {
  const { idea, steps, why, claim } = adviceWords(table, lesson);
  return [idea, ...steps, why, claim].join(' ');
}
