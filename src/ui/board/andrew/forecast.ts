import {
  ACTIONS,
  andrewsNextCall,
  backsOf,
  editionOf,
  incomeChance,
  keyOf,
  recordOf,
  REGIONS,
  type Action,
  type Call,
  type NextCall,
  type Table,
} from '../../../engine';
import { keepingLast } from '../memo';
import { useInspection } from '../touch/inspection';
import { useOffer } from '../touch/offers';

/** While you are choosing: the row that waits for your yes, or else the one that you point at. */
export function useRowInHand(table: Table): Action | undefined {
  const choosing = table.step === 'choice';
  const picked = useOffer(({ touchable }) =>
    choosing ? ACTIONS.find((action) => touchable?.statusOf(keyOf(['row', action])) === 'picked') : undefined,
  );
  const pointed = useInspection(({ inspected }) =>
    choosing && inspected?.target[0] === 'row' ? inspected.target[1] : undefined,
  );
  return picked ?? pointed;
}

/** All that the rounds to come rest on. Most moves change none of it. */
function prospects(table: Table, yours: Action | undefined): unknown[] {
  const { timeline, progress, difficulty, round, step, turn, andrew } = table;
  const now = [round, step === 'choice', turn.row, turn.income];
  return [now, progress, andrew, backsOf(table), yours, timeline, difficulty, editionOf(table)];
}

const nextCall = keepingLast(prospects, andrewsNextCall);

/** The soonest that each region's income can come. */
export const incomeChances = keepingLast(prospects, (table, yours) =>
  recordOf(REGIONS, (region) => incomeChance(table, region, yours)),
);

/** Andrew's next choice, when a card's back tells it. It follows the row in hand. */
export function useNextCall(table: Table): NextCall | null {
  return nextCall(table, useRowInHand(table));
}

export type Called = 'sure' | 'maybe';

/** Whether his next choice brings something whichever row you take, or only after some. */
export function calledFor(next: NextCall | null, brings: (call: Call) => boolean): Called | undefined {
  const cases = next ? [next, next.unless?.call ?? next] : [];
  if (!cases.some(brings)) return undefined;
  return cases.every(brings) ? 'sure' : 'maybe';
}
