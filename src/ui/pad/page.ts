/** What the pad holds of an open sheet, and what has to follow from a change to it. */
import { cityOf, editionOf, POLITICAL_LOBBYING, type Sheet } from '../../engine';
import { neutralsOf } from '../../engine/companion/game';
import { seatsOf, type Neutrals, type Seat } from '../../engine/scoring/rebuild';
import { HOLDINGS, outlivedBy, type Holding } from '../../engine/scoring/wanted';
import type { SheetRecord } from '../../records';
import { companionDraftOf } from '../../store/companion/draft';
import { retype } from './typing';

export interface Page {
  sheet: SheetRecord;
  /** They keep each disk on the very site that was tapped, which a sheet does not record. */
  seats: Seat[];
  /** The holdings that were given, since a sheet cannot tell a 0 from a blank. */
  given: Holding[];
}

export function neutralsOn(sheet: SheetRecord): Neutrals | undefined {
  const draft = companionDraftOf(sheet);
  return draft && neutralsOf(draft.game);
}

export const pageOf = (sheet: SheetRecord): Page => ({
  sheet,
  seats: seatsOf(sheet, neutralsOn(sheet)),
  given: HOLDINGS.filter((holding) => !sheet.draft || sheet.you[holding]),
});

/** Political Lobbying builds any project on any site. */
export const buildsAnywhere = ({ you }: Sheet): boolean =>
  you.departments.some(({ id }) => id === POLITICAL_LOBBYING);

/** Brings the rest of a changed page into line, so that the order in which a sheet is entered does not matter. */
export function followUp(before: Sheet, { sheet, seats }: Page): void {
  if (buildsAnywhere(sheet) && !buildsAnywhere(before))
    for (const seat of seats)
      if (seat.project === cityOf(editionOf(before), seat.city).sites[seat.site]) seat.untyped = true;

  sheet.you.projects = seats.flatMap(({ site, project, ...disk }) => (project ? { ...disk, project } : []));
  sheet.andrew.cities = seats.flatMap(({ city, project }) => (project ? [] : city));

  const { counts, limit } = outlivedBy(before, sheet);
  for (const donation of counts) retype(sheet.you, { counts: { [donation]: undefined } });
  if (limit) retype(sheet.you, { limit: undefined });
  if (!sheet.twists?.andrewNetwork && sheet.andrew.typed)
    retype(sheet.andrew, { lines: { connections: undefined } });
}
