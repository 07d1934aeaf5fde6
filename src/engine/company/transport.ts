import { editionOf } from '../edition';
import type { Sink } from '../events';
import { ARCHIVES, must, type Region } from '../ids';
import type { Reason } from '../moves';
import { gain } from '../purse';
import { isBetween } from '../moveRule';
import type { Table } from '../state';
import { isStaffed } from './employees';

/** How many lower spaces you may take a region's income from instead of your own: all, with Archives. */
export const lowerSpaces = (table: Table, region: Region): number =>
  isStaffed(table, ARCHIVES) ? table.you.transport[region] : 0;

export function cannotUseSpace(table: Table, region: Region, space: number | undefined): Reason | null {
  if (space === undefined || space === table.you.transport[region]) return null;
  return isBetween(space, 0, lowerSpaces(table, region) - 1) ? null : 'wrongSpace';
}

export function gainTransport(
  table: Table,
  region: Region,
  space: number | undefined,
  times: number,
  sink: Sink,
): void {
  const { income } = must(
    editionOf(table).tracks[region][space ?? table.you.transport[region]],
    'track space',
  );
  gain(table, income, times, { at: 'track', region }, sink);
}
