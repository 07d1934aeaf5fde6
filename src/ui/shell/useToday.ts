import { useSyncExternalStore } from 'react';
import { dayOf } from '../../store/library/days';

/** A timer set for midnight would be wrong after a sleep or a change of time zone, so the clock is read again and again. */
const CHECK_MS = 5000;

function watchClock(check: () => void): () => void {
  const timer = setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** The day on the player's calendar, as 2026-12-25. A screen that uses it turns to the new day by itself. */
export const useToday = (): string => useSyncExternalStore(watchClock, dayOf);
