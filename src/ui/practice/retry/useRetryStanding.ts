import { t } from '@lingui/core/macro';
import { useCallback } from 'react';
import { daysAfter } from '../../../store/library/days';
import { isDue, isSomeoneElses, keptMistakes, type KeptMistake } from '../../../store/practice/retries';
import { dayWords } from '../../../words/format';
import { useLive } from '../../shell/useLibrary';
import { useToday } from '../../shell/useToday';

/** Null for a mistake that does not come back to you. */
async function ownKept(key: string): Promise<KeptMistake | null> {
  const kept = await keptMistakes.get(key);
  return kept && !(await isSomeoneElses(kept)) ? kept : null;
}

function standingWords(kept: KeptMistake | null, today: string): string {
  if (!kept) return t`For practice only: a try does not count.`;
  if (kept.due === null) return t`You got it right, so it will not come back.`;
  if (isDue(kept, today)) return t`Your first try counts, unless you ask what to change.`;
  if (kept.due === daysAfter(today, 1)) return t`No try counts until it comes back tomorrow.`;
  const day = dayWords(kept.due, { day: 'numeric', month: 'long' });
  return t`No try counts until it comes back on ${day}.`;
}

/** Whether a try at a mistake counts now, and a line that says so and when the mistake comes back. */
export function useRetryStanding(key: string): { counts: boolean; standing?: string } {
  const today = useToday();
  const read = useCallback(() => ownKept(key).catch(() => null), [key]);
  const kept = useLive(read, keptMistakes.onChange);
  return {
    counts: !!kept && isDue(kept, today),
    standing: kept === undefined ? undefined : standingWords(kept, today),
  };
}
