import type { Cell, CityId, DonationId, Project, Region } from '../ids';
import type { Network } from './connections';
import type { ScoreLine } from './lines';

/** Why some points were scored. */
export type Cause =
  | { kind: 'track' }
  | { kind: 'actionChoiceTile' }
  | { kind: 'employees'; count: number }
  | { kind: 'department'; department: number; cell: Cell }
  | { kind: 'tabSpace'; project: Project; space: number; assumed: boolean }
  | { kind: 'network'; network: Network }
  | { kind: 'city'; city: CityId; count: number; each: number }
  /** `typed` says that the count was typed, and not taken from the pieces. */
  | { kind: 'donation'; donation: DonationId; count: number; each: number; limit: number; typed?: true }
  | { kind: 'bonus'; department: number; count: number; each: number; region?: Region }
  /** `network` is the best one with the extra point; `without` is what the connections line scored. */
  | { kind: 'postOffice'; network: Network; without: number }
  | { kind: 'pile'; pile: number; count: number; each: number }
  | { kind: 'tiles'; count: number; each: number }
  | { kind: 'lastSpace'; region: Region }
  /** With no `label`, it is a whole line that was typed as a total. */
  | { kind: 'adjustment'; label?: string };

export interface ScoreItem {
  line: ScoreLine;
  vp: number;
  cause: Cause;
}

/** One side's score. The total and every line are sums of the items. */
export interface Breakdown<L extends ScoreLine = ScoreLine> {
  total: number;
  /** `adjustments` is there only when the sheet has some, and Andrew's `connections` only under its twist. */
  lines: Record<L, number> & { adjustments?: number; connections?: number };
  items: ScoreItem[];
}
