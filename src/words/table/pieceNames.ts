/** What each thing on the table is called, with its state. */
import { plural, t } from '@lingui/core/macro';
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
  type Project,
  type Region,
  type Table,
} from '../../engine';
import {
  ACTION_NAMES,
  cellAside,
  departmentName,
  dollars,
  donationName,
  inRoom,
  listed,
  PROJECT_NAMES,
  REGION_NAMES,
  roomTitle,
} from '..';

const HOLDERS = { you: t`your disk`, andrew: t`Andrew's disk`, neutral: t`a neutral disk` };

function siteName(table: Table, id: CityId, site: number): string {
  const place = cityOf(editionOf(table), id);
  const [city, type] = [place.name, must(place.sites[site], 'site')];
  const holder = holderOf(table, place, site);
  const yours =
    holder === 'you' && table.you.projects.find((built) => built.city === id && built.site === site);
  if (yours && !yours.untyped) {
    const project = PROJECT_NAMES[yours.project];
    return t`Your ${project} in ${city}`;
  }
  if (holder === 'you') return t`Your disk in ${city}`;
  if (holder) return holder === 'andrew' ? t`Andrew's disk in ${city}` : t`A neutral disk in ${city}`;
  if (type === 'any') return t`An open site in ${city}, for any project`;
  const project = PROJECT_NAMES[type];
  return t`An open ${project} site in ${city}`;
}

function stationName(table: Table, cell: Cell, station: number): string {
  const room = roomAt(table, cell);
  const inDepartment = inRoom(table, cell);
  if (standsOn(room, station)) return t`An employee standing ${inDepartment}`;
  // A score sheet does not say who stood where.
  if (table.source) return t`A station ${inDepartment}`;
  const price = dollars(departmentIn(table, room)?.stations[station] ?? 0);
  return t`An open ${price} station ${inDepartment}`;
}

function lyingName(table: Table, cell: Cell): string {
  const [count, inThatRoom] = [roomAt(table, cell).lying, inRoom(table, cell)];
  return plural(count, { one: `# employee lying ${inThatRoom}`, other: `# employees lying ${inThatRoom}` });
}

function roomLabel(table: Table, cell: Cell): string {
  const where = cellAside(cell);
  return roomAt(table, cell).holds ? `${roomTitle(table, cell)} (${where})` : t`Empty room (${where})`;
}

function missionName(table: Table, id: Region): string {
  const [region, count] = [REGION_NAMES[id], table.you.missions[id]];
  return table.source
    ? t`${region} Mission area`
    : t`${region} Mission area: ${plural(count, { one: '# employee', other: '# employees' })}`;
}

function trackName({ you, andrew }: Table, id: Region, space: number): string {
  const region = REGION_NAMES[id];
  const place = space === 0 ? t`${region} track, start` : t`${region} track, space ${space}`;
  const disks = listed([
    ...(you.transport[id] === space ? [HOLDERS.you] : []),
    ...(andrew.transport[id] === space ? [HOLDERS.andrew] : []),
  ]);
  return disks ? t({ message: `${place}: ${disks}`, comment: 'A space, and the disks on it.' }) : place;
}

function tabName(table: Table, id: Project, space: number): string {
  const project = PROJECT_NAMES[id];
  if (space === 0) return t`${project} tab, start: revealed`;
  return space <= table.you.tabs[id].space
    ? t`${project} tab, space ${space}: revealed`
    : t`${project} tab, space ${space}`;
}

function donationLabel(table: Table, id: DonationId): string {
  const [place, donor] = [donationName(table, id), donorOf(table, id)];
  if (!donor) return t({ message: `${place}: open`, comment: 'A donation that holds no disk.' });
  const disks = HOLDERS[donor];
  return donor !== 'you' && table.you.donations.includes(id)
    ? t({
        message: `${place}: ${disks} and yours`,
        comment: 'A donation that holds another’s disk, and your disk too.',
      })
    : t({ message: `${place}: ${disks}`, comment: 'A space, and the disks on it.' });
}

function pileName(table: Table, pile: number): string {
  const [vp, count] = [editionOf(table).vpCards[pile] ?? 0, cardsUnder(table, pile)];
  return t`${vp} VP card: ${plural(count, { one: '# card', other: '# cards' })} under it`;
}

export function pieceName(table: Table, target: BoardTarget): string {
  switch (target[0]) {
    case 'site':
      return siteName(table, target[1], target[2]);
    case 'station':
      return stationName(table, target[1], target[2]);
    case 'lying':
      return lyingName(table, target[1]);
    case 'room':
      return roomLabel(table, target[1]);
    case 'tile': {
      const department = departmentName(target[1]);
      return t`${department} tile`;
    }
    case 'row': {
      const action = ACTION_NAMES[target[1]];
      return t({ message: `${action} row`, comment: 'Of the Timeline.' });
    }
    case 'mission':
      return missionName(table, target[1]);
    case 'track':
      return trackName(table, target[1], target[2]);
    case 'tab':
      return tabName(table, target[1], target[2]);
    case 'side': {
      const [project, side] = [PROJECT_NAMES[target[1]], target[2]];
      return t`${project} tab, side ${side}`;
    }
    case 'donation':
      return donationLabel(table, target[1]);
    case 'pile':
      return pileName(table, target[1]);
    case 'card':
      return table.andrew.card ? t`Andrew's card` : t`Andrew's card, face down`;
    case 'deck':
      return t`Andrew's next card`;
    case 'goods': {
      const count = table.you.goods;
      return plural(count, { one: '# goods cube', other: '# goods cubes' });
    }
    case 'choiceTile':
      return t`Action Choice tile`;
  }
}

/** A piece's name, with what is marked on it. `badge` has the numbers of a plan's steps: "2·4". */
export function markedName(name: string, badge: string | undefined, threatened: boolean): string {
  const steps = badge?.replaceAll('·', ', ');
  return [
    name,
    ...(steps ? [t`Step ${steps} of the plan`] : []),
    ...(threatened ? [t`Andrew could take it`] : []),
  ].join('. ');
}
