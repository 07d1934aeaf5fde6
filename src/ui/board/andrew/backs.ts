import type { Table, View } from '../../../engine';

/** The backs on show. A table rebuilt from a score sheet has none. */
export const backsOf = (table: Table): View['backs'] =>
  (table as Partial<View>).backs ?? { current: null, next: null };
