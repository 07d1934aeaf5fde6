import { useMemo } from 'react';
import { ACTIONS, andrewsNextCall, keyOf, type Action, type Call, type NextCall } from '../../../engine';
import { useSurface } from '../surface';
import { useInspection } from '../touch/inspection';
import { useOffer } from '../touch/offers';

/** While you are choosing: the row that waits for your yes, or else the one that you point at. */
export function useRowInHand(): Action | undefined {
  const choosing = useSurface().table.step === 'choice';
  const picked = useOffer(({ touchable }) =>
    choosing ? ACTIONS.find((action) => touchable?.statusOf(keyOf(['row', action])) === 'picked') : undefined,
  );
  const pointed = useInspection(({ inspected }) =>
    choosing && inspected?.target[0] === 'row' ? inspected.target[1] : undefined,
  );
  return picked ?? pointed;
}

/** Andrew's next choice, when a card's back tells it. It follows the row in hand. */
export function useNextCall(): NextCall | null {
  const { table } = useSurface();
  const yours = useRowInHand();
  return useMemo(() => andrewsNextCall(table, yours), [table, yours]);
}

export type Called = 'sure' | 'maybe';

/** Whether his next choice brings something whichever row you take, or only after some. */
export function calledFor(next: NextCall | null, brings: (call: Call) => boolean): Called | undefined {
  const cases = next ? [next, next.unless?.call ?? next] : [];
  if (!cases.some(brings)) return undefined;
  return cases.every(brings) ? 'sure' : 'maybe';
}
