/** What each thing on the table is called, with its state. */
import {
  cardsUnder,
  cityOf,
  departmentIn,
  donorOf,
  editionOf,
  holderOf,
  must,
  roomAt,
  standsOn,
  type BoardTarget,
  type Cell,
  type CityId,
  type DonationId,
  type Region,
  type Table,
} from '../../engine';
import {
  ACTION_NAMES,
  capitalised,
  cellName,
  counted,
  departmentName,
  donationName,
  listed,
  PROJECT_NAMES,
  REGION_NAMES,
  roomName,
} from '..';

const HOLDERS = { you: 'your disk', andrew: "Andrew's disk", neutral: 'a neutral disk' };

function siteName(table: Table, id: CityId, site: number): string {
  const city = cityOf(editionOf(table), id);
  const type = must(city.sites[site], 'site');
  const holder = holderOf(table, city, site);
  const yours =
    holder === 'you' && table.you.projects.find((built) => built.city === id && built.site === site);
  if (yours && !yours.untyped) return `Your ${PROJECT_NAMES[yours.project]} in ${city.name}`;
  if (holder) return `${capitalised(HOLDERS[holder])} in ${city.name}`;
  return type === 'any'
    ? `An open site in ${city.name}, for any project`
    : `An open ${PROJECT_NAMES[type]} site in ${city.name}`;
}

function stationName(table: Table, cell: Cell, station: number): string {
  const room = roomAt(table, cell);
  const name = roomName(table, cell);
  if (standsOn(room, station)) return `An employee standing in ${name}`;
  // A score sheet does not say who stood where.
  return table.source
    ? `A station in ${name}`
    : `An open $${departmentIn(table, room)?.stations[station]} station in ${name}`;
}

function trackName({ you, andrew }: Table, region: Region, space: number): string {
  const disks = [
    ...(you.transport[region] === space ? [HOLDERS.you] : []),
    ...(andrew.transport[region] === space ? [HOLDERS.andrew] : []),
  ];
  return `${REGION_NAMES[region]} track, ${space === 0 ? 'start' : `space ${space}`}${disks.length > 0 ? `: ${listed(disks)}` : ''}`;
}

function donationState(table: Table, donation: DonationId): string {
  const donor = donorOf(table, donation);
  if (!donor) return 'open';
  return donor !== 'you' && table.you.donations.includes(donation)
    ? `${HOLDERS[donor]} and yours`
    : HOLDERS[donor];
}

export function pieceName(table: Table, target: BoardTarget): string {
  switch (target[0]) {
    case 'site':
      return siteName(table, target[1], target[2]);
    case 'station':
      return stationName(table, target[1], target[2]);
    case 'lying':
      return `${counted(roomAt(table, target[1]).lying, 'employee')} lying in ${roomName(table, target[1])}`;
    case 'room':
      return roomAt(table, target[1]).holds
        ? `${capitalised(roomName(table, target[1]))} (${cellName(target[1])})`
        : `Empty room (${cellName(target[1])})`;
    case 'tile':
      return `${departmentName(target[1])} tile`;
    case 'row':
      return `${ACTION_NAMES[target[1]]} row`;
    case 'mission':
      return table.source
        ? `${REGION_NAMES[target[1]]} Mission area`
        : `${REGION_NAMES[target[1]]} Mission area: ${counted(table.you.missions[target[1]], 'employee')}`;
    case 'track':
      return trackName(table, target[1], target[2]);
    case 'tab':
      return `${PROJECT_NAMES[target[1]]} tab, ${target[2] === 0 ? 'start' : `space ${target[2]}`}${target[2] <= table.you.tabs[target[1]].space ? ': revealed' : ''}`;
    case 'side':
      return `${PROJECT_NAMES[target[1]]} tab, side ${target[2]}`;
    case 'donation':
      return `${donationName(table, target[1])}: ${donationState(table, target[1])}`;
    case 'pile':
      return `${editionOf(table).vpCards[target[1]]} VP card: ${counted(cardsUnder(table, target[1]), 'card')} under it`;
    case 'card':
      return table.andrew.card ? "Andrew's card" : "Andrew's card, face down";
    case 'deck':
      return "Andrew's next card";
    case 'goods':
      return counted(table.you.goods, 'goods cube');
    case 'choiceTile':
      return 'Action Choice tile';
  }
}

/** A piece's name, with what is marked on it. */
export const markedName = (name: string, steps: string | undefined, threatened: boolean): string =>
  `${name}${steps ? `. Step ${steps.replaceAll('·', ', ')} of the plan` : ''}${threatened ? '. Andrew could take it' : ''}`;
