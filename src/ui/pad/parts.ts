import type { Player } from '../review/highlights';
import type { Pad } from './usePad';

export type PartName = 'Totals' | 'Company' | 'Map' | 'Tracks' | 'Tabs' | 'Donations' | 'Andrew' | 'Score';

export interface PartProps {
  pad: Pad;
  /** Whose disks a tap places, to begin with. */
  player: Player;
  turnTo(part: PartName, player?: Player): void;
}
