import { useSyncExternalStore } from 'react';

const WIDE = 1000;

function onResize(notify: () => void) {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** Whether the board fits beside a column of words. When it does not, it is drawn under the words that light it. */
export const useWide = (): boolean => useSyncExternalStore(onResize, () => innerWidth >= WIDE);
