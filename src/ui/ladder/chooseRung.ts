import type { RungId } from '../../store/library/rungs';
import { useSettings } from '../../store/settings';

/** Makes a rung the choice with which the new-game screen opens. */
export const chooseRung = (rung: RungId): void =>
  useSettings
    .getState()
    .set(typeof rung === 'number' ? { difficulty: 'expert', rank: rung } : { difficulty: rung, rank: 0 });
