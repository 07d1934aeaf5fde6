/** What having each Department tile is worth, as tools/measure/departments.ts found it. */
import { t } from '@lingui/core/macro';
import measured from '../coach/lessons/departments.json';
import type { DepartmentId } from '../engine';
import { intervalWords, isClear, type Measured } from './measured';

export interface Worth {
  early: Measured;
  late: Measured;
}

export const WORTH_ROUNDS = measured.rounds;
export const WORTH_DEALS = measured.deals;

const WORTH: Partial<Record<DepartmentId, Worth>> = measured.worth;

/** A starting Department has none, since there is no game without it. */
export const worthOf = (department: DepartmentId): Worth | undefined => WORTH[department];

/** When to have it. The two figures come from different games, so their margins add as squares. */
export function timingWords({ early, late }: Worth): string {
  const gap = { vp: early.vp - late.vp, margin: Math.hypot(early.margin, late.margin) };
  if (![early, late].some((worth) => isClear(worth) && worth.vp > 0))
    return t`The measurement cannot tell that it helps.`;
  if (!isClear(gap)) return t`The measurement cannot tell whether early or late is better.`;
  return gap.vp > 0 ? t`It is worth more early.` : t`It is worth more late.`;
}

/** For a tile on the table. */
export function departmentWorthWords(department: DepartmentId): string | undefined {
  const worth = worthOf(department);
  if (!worth) return undefined;
  const { early: earlyRound, late: lateRound } = WORTH_ROUNDS;
  const [earlyWorth, lateWorth] = [intervalWords(worth.early), intervalWords(worth.late)];
  return [
    t`Given to the coach free, it gained ${earlyWorth} from round ${earlyRound}, and ${lateWorth} from round ${lateRound}.`,
    timingWords(worth),
  ].join(' ');
}
