/** Why one plan beats another: the largest differences between the two positions that they end in. */
import { ROUNDS, type Table } from '../engine';
import { GAUGES, linkGauge, type Gauge, type Subject } from './gauges';

export type Measure = keyof typeof GAUGES | 'link';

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

/** The largest differences for the plan, then the largest against it. */
export function differences(plan: Table, rival: Table): Difference[] {
  const toCome = Math.min(1, (ROUNDS - plan.round) / (ROUNDS / 2));
  const all = (Object.entries({ ...GAUGES, link: linkGauge(plan) }) as [Measure, Gauge][]).map(
    ([measure, gauge]): Difference => {
      const [ours, theirs] = [gauge.read(plan), gauge.read(rival)];
      const weight = (ours - theirs) * gauge.price * (gauge.lasting ? 1 : toCome);
      return { measure, plan: ours, rival: theirs, weight, subject: gauge.subject(plan) };
    },
  );
  all.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return [
    ...all.filter(({ weight }) => weight > 0).slice(0, MOST_FOR),
    ...all.filter(({ weight }) => weight < 0).slice(0, 1),
  ];
}
