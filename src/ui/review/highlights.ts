/** The pieces behind each score item. */
import {
  cellsCounted,
  cityOf,
  countsProject,
  departmentIn,
  donationRule,
  editionOf,
  holderOf,
  REGIONS,
  regionsCounted,
  standingCount,
  standsOn,
  yourSheetOf,
  type BoardTarget,
  type BuiltProject,
  type Cause,
  type DonationId,
  type Network,
  type Region,
  type Table,
} from '../../engine';

export type Player = 'you' | 'andrew';

const sitesWhere = (table: Table, wanted: (built: BuiltProject) => boolean): BoardTarget[] =>
  table.you.projects.filter(wanted).map(({ city, site }) => ['site', city, site]);

const sitesIn = (table: Table, region: Region) =>
  sitesWhere(table, ({ city }) => cityOf(editionOf(table), city).region === region);

const yourSpaces = (table: Table, regions: readonly Region[]): BoardTarget[] =>
  regions.map((region) => ['track', region, table.you.transport[region]]);

/** A score sheet says how many stand, but not where. */
function stations(table: Table, count: number): BoardTarget[] {
  if (standingCount(table) !== count) return [];
  return table.you.company.flatMap((room) =>
    (departmentIn(table, room)?.stations ?? []).flatMap((_, station): BoardTarget[] =>
      standsOn(room, station) ? [['station', room.cell, station]] : [],
    ),
  );
}

const roomsHolding = (table: Table, department: number | null): BoardTarget[] =>
  table.you.company.filter(({ holds }) => holds === department).map(({ cell }) => ['room', cell]);

const networkPieces = (table: Table, { cities, slowest, level }: Network): BoardTarget[] => [
  ...sitesWhere(table, ({ city }) => cities.includes(city)),
  ...yourSpaces(table, level === 'railroad' ? [] : slowest),
];

/** The things of yours that a donation counts. */
function countedPieces(table: Table, donation: DonationId, count: number): BoardTarget[] {
  const edition = editionOf(table);
  const rule = donationRule(edition, donation);
  switch (rule.per) {
    case 'departments':
      return cellsCounted(edition, yourSheetOf(table), rule).map((cell) => ['room', cell]);
    case 'projects':
      return sitesWhere(table, (built) => countsProject(edition, rule, built));
    case 'regions':
      return sitesWhere(table, () => true);
    case 'tracks':
      return yourSpaces(table, regionsCounted(edition, table.you, rule));
    case 'missions':
      return REGIONS.filter((region) => table.you.missions[region] > 0).map((region) => ['mission', region]);
    case 'donations':
      return table.you.donations.map((held) => ['donation', held]);
    case 'standing':
      return stations(table, count);
    default:
      return [];
  }
}

/** The item's own pieces. `counted` adds the things that a donation counts, before the donation itself. */
export function piecesOf(table: Table, player: Player, cause: Cause, counted = true): BoardTarget[] {
  switch (cause.kind) {
    case 'employees':
      return stations(table, cause.count);
    case 'department':
      return [['room', cause.cell]];
    case 'tabSpace':
      return [['tab', cause.project, cause.space]];
    case 'network':
    case 'postOffice':
      return networkPieces(table, cause.network);
    case 'city': {
      const city = cityOf(editionOf(table), cause.city);
      return city.sites.flatMap((_, site): BoardTarget[] =>
        holderOf(table, city, site) === player ? [['site', city.id, site]] : [],
      );
    }
    case 'donation':
      return [
        ...(counted ? countedPieces(table, cause.donation, cause.count) : []),
        ['donation', cause.donation],
      ];
    case 'bonus':
      return [
        ...(cause.region ? sitesIn(table, cause.region) : roomsHolding(table, null)),
        ...roomsHolding(table, cause.department),
      ];
    case 'pile':
      return [['pile', cause.pile]];
    case 'tiles':
      return table.andrew.departments.map((tile) => ['tile', tile]);
    case 'lastSpace':
      return [['track', cause.region, table.andrew.transport[cause.region]]];
    case 'actionChoiceTile':
      return [['choiceTile']];
    case 'track':
    case 'adjustment':
      return [];
  }
}
