/** Listing from the rows alone, which is all that the home screen usually needs. */
import type { Problem } from '../../records';
import { readRows } from './database';
import { isRow, type Row } from './rows';

export interface Damaged {
  id: string;
  problem: Problem;
}

export interface Listing {
  /** The most recently played first. */
  rows: Row[];
  damaged: Damaged[];
  /** The disk did not answer, so there may be more. */
  unreadable: boolean;
}

/** A sound row can hide a damaged record, which only opening it shows. */
export const foundDamaged = new Set<string>();

export const latestFirst = (a: Row, b: Row): number =>
  a.updatedAt < b.updatedAt ? 1 : a.updatedAt > b.updatedAt ? -1 : 0;

/** Checking a large library's rows gives way to the page this often. */
const ROWS_AT_ONCE = 500;

/** `doubtful` are the ids that are not listed, because their records must be opened first. */
export async function listRows(): Promise<{ listing: Listing; doubtful: string[] }> {
  const { found, unreadable } = await readRows();
  const rows: Row[] = [];
  const doubtful: string[] = [];
  for (const [id, row] of found) {
    if (!isRow(row) || foundDamaged.has(id)) doubtful.push(id);
    else if (rows.push(row) % ROWS_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { listing: { rows: rows.sort(latestFirst), damaged: [], unreadable }, doubtful };
}
