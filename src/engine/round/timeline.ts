import { editionOf } from '../edition';
import { ACTIONS, must, type Action, type Region } from '../ids';
import type { Table } from '../state';

export interface TimelineEvent {
  income: Region | null;
  donation: boolean;
}

/** A tile's four events and the End. */
export const ROW_LENGTH = 5;

export function eventAt(table: Table, row: Action, index: number): TimelineEvent {
  const edition = editionOf(table);
  const printed = must(edition.timelineTiles[table.timeline[row]], 'Timeline tile')[index];
  if (!printed) return { income: edition.timelineEnd[row], donation: true };
  return printed === 'donation' ? { income: null, donation: true } : { income: printed, donation: false };
}

/** The End rule: the action's own row, or else the first below it with an event left. */
export function rowFor(table: Table, action: Action): Action {
  const first = ACTIONS.indexOf(action);
  for (let below = 0; below < ACTIONS.length; below++) {
    const row = must(ACTIONS[(first + below) % ACTIONS.length], 'row');
    if (table.progress[row] < ROW_LENGTH) return row;
  }
  throw new Error('Every Timeline row has had its End.');
}
