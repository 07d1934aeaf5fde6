/** The shared boards: the map's sites and the donations. */
import { cityOf, editionOf, type City } from './edition';
import type { Sink } from './events';
import type { DonationId, Project, Region } from './ids';
import type { Holder, Table } from './state';

type Sites = Pick<Table, 'sites'>;

export const holderOf = (table: Sites, city: City, site: number): Holder | null =>
  table.sites[city.firstSite + site] ?? null;

/** -1 in a full city. */
export const leftmostFreeSite = (table: Sites, city: City): number =>
  city.sites.findIndex((_, site) => !holderOf(table, city, site));

export function occupy(table: Sites, city: City, site: number, holder: Holder): void {
  const sites = table.sites.slice();
  sites[city.firstSite + site] = holder;
  table.sites = sites;
}

/** Moves the lowest waiting disk of a tab to a site. */
export function placeProject(table: Table, project: Project, city: City, site: number, sink: Sink): void {
  const { you } = table;
  occupy(table, city, site, 'you');
  you.tabs[project].built++;
  you.projects = [...you.projects, { city: city.id, site, project }];
  sink?.push({ type: 'projectBuilt', project, city: city.id, site });
}

export function projectsIn(table: Table, region: Region): number {
  const edition = editionOf(table);
  let count = 0;
  for (const { city } of table.you.projects) if (cityOf(edition, city).region === region) count++;
  return count;
}

/** Who put the first disk on a donation. Only Charitable Giving adds a second, and that is yours. */
export function donorOf(table: Table, donation: DonationId): Holder | null {
  if (table.neutralDonations.includes(donation)) return 'neutral';
  if (table.andrew.donations.includes(donation)) return 'andrew';
  return table.you.donations.includes(donation) ? 'you' : null;
}
