import { donorOf, leftmostFreeSite, occupy } from '../board';
import { roomAt } from '../company/employees';
import { cityOf, editionOf } from '../edition';
import type { CityId } from '../ids';
import type { Holder, Table } from '../state';

/** Puts a disk on a city's first free site, and says whether there was one. */
export function addDisk(table: Table, id: CityId, holder: Holder): boolean {
  const city = cityOf(editionOf(table), id);
  const site = leftmostFreeSite(table, city);
  if (site >= 0) occupy(table, city, site, holder);
  return site >= 0;
}

/** Lays the pieces that a game's twists ask for. The deal's neutral disks must be down already. */
export function layTwists(table: Table): void {
  const {
    departments = [],
    closedCities = [],
    closedDonations = [],
    andrewOpening = [],
  } = table.twists ?? {};
  for (const { id, cell } of departments) roomAt(table, cell).holds = id;
  for (const city of closedCities) while (addDisk(table, city, 'neutral'));
  for (const donation of closedDonations)
    if (!donorOf(table, donation)) table.neutralDonations = [...table.neutralDonations, donation];
  for (const city of andrewOpening) if (addDisk(table, city, 'andrew')) table.andrew.disks--;
}
