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
  type CityId,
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

const trackSpaces = (table: Table, player: Player, regions: readonly Region[]): BoardTarget[] =>
  regions.map((region) => ['track', region, table[player].transport[region]]);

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

function disksIn(table: Table, player: Player, id: CityId): BoardTarget[] {
  const city = cityOf(editionOf(table), id);
  return city.sites.flatMap((_, site): BoardTarget[] =>
    holderOf(table, city, site) === player ? [['site', id, site]] : [],
  );
}

const networkPieces = (table: Table, player: Player, { cities, slowest, level }: Network): BoardTarget[] => [
  ...cities.flatMap((city) => disksIn(table, player, city)),
  ...trackSpaces(table, player, level === 'railroad' ? [] : slowest),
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
      return trackSpaces(table, 'you', regionsCounted(edition, table.you, rule));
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
      return networkPieces(table, player, cause.network);
    case 'city':
      return disksIn(table, player, cause.city);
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
