import { useCallback } from 'react';
import { onChange } from '../../store/library/database';
import { practiceStanding } from '../../store/practice/standing';
import { useLive } from '../shell/useLibrary';
import { useToday } from '../shell/useToday';

/** If the disk does not answer, the screen says so, and this leads nowhere new. */
const UNKNOWN = { solved: 0, dailySolved: false, due: 0 };

export function useStanding() {
  const today = useToday();
  const read = useCallback(() => practiceStanding(today).catch(() => UNKNOWN), [today]);
  return useLive(read, onChange);
}
