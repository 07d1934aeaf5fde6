import type { Player } from '../review/highlights';
import type { Pad } from './usePad';

export type PartName = 'totals' | 'company' | 'map' | 'tracks' | 'tabs' | 'donations' | 'andrew' | 'score';

export interface PartProps {
  pad: Pad;
  /** Whose disks a tap places, to begin with. */
  player: Player;
  turnTo(part: PartName, player?: Player): void;
}
