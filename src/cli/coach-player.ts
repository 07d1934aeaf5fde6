import { planFor } from '../coach';
import { must, type Move } from '../engine';
import type { Strategy } from './players';

/** Searches when it has no plan, and otherwise follows the one that it has. */
export const coach: Strategy = ({ effort }) => {
  let plan: Move[] = [];
  return (view) => {
    if (plan.length === 0) plan = planFor(view, { effort });
    return must(plan.shift(), 'move');
  };
};
