/** Why one plan beats another: the largest differences between the two positions that they end in. */
import { ROUNDS, type Table } from '../engine';
import { PLAN_METRICS, linkMetric, type PlanMetric, type Subject } from './planMetrics';

export type Measure = keyof typeof PLAN_METRICS | 'link';

/** One thing, counted where each of two plans ends the turn. */
export interface Difference {
  measure: Measure;
  plan: number;
  rival: number;
  /** Roughly what it is worth in VP. It is negative where the other plan does better. */
  weight: number;
  subject: Subject;
}

const MOST_FOR = 3;

export const isGain = ({ weight }: Pick<Difference, 'weight'>): boolean => weight > 0;

/** The largest differences for the plan, then the largest against it. */
export function differences(plan: Table, rival: Table): Difference[] {
  const toCome = Math.min(1, (ROUNDS - plan.round) / (ROUNDS / 2));
  const all = (Object.entries({ ...PLAN_METRICS, link: linkMetric(plan) }) as [Measure, PlanMetric][]).map(
    ([measure, metric]) => {
      const [ours, theirs] = [metric.read(plan), metric.read(rival)];
      const weight = (ours - theirs) * metric.price * (metric.lasting ? 1 : toCome);
      return { measure, plan: ours, rival: theirs, weight, metric };
    },
  );
  all.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return [
    ...all.filter(isGain).slice(0, MOST_FOR),
    ...all.filter(({ weight }) => weight < 0).slice(0, 1),
  ].map(({ metric, ...difference }) => ({ ...difference, subject: metric.subject(plan) }));
}
