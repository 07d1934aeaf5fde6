/** Places with their prepositions, since other languages change the article and the name to suit each one. */
import { t } from '@lingui/core/macro';
import { columnOf, floorOf, roomAt, type Cell, type Region, type Table } from '../engine';
import { departmentName } from './names';

export const IN_REGION: Record<Region, string> = {
  west: t`in the West`,
  midwest: t`in the Midwest`,
  east: t`in the East`,
  south: t`in the South`,
};
export const TO_REGION: Record<Region, string> = {
  west: t`to the West`,
  midwest: t`to the Midwest`,
  east: t`to the East`,
  south: t`to the South`,
};
export const FROM_REGION: Record<Region, string> = {
  west: t`from the West`,
  midwest: t`from the Midwest`,
  east: t`from the East`,
  south: t`from the South`,
};
/** As the subject of a verb, or an item in a list. */
export const THE_REGION: Record<Region, string> = {
  west: t`the West`,
  midwest: t`the Midwest`,
  east: t`the East`,
  south: t`the South`,
};
export const ON_TRACK: Record<Region, string> = {
  west: t`on the West track`,
  midwest: t`on the Midwest track`,
  east: t`on the East track`,
  south: t`on the South track`,
};
export const OF_TRACK: Record<Region, string> = {
  west: t`of the West track`,
  midwest: t`of the Midwest track`,
  east: t`of the East track`,
  south: t`of the South track`,
};

/** From the ground up. */
export const FLOOR_NAMES = [t`Ground floor`, t`Second floor`, t`Third floor`, t`Top floor`];
export const ON_FLOOR = [
  t`on the ground floor`,
  t`on the second floor`,
  t`on the third floor`,
  t`on the top floor`,
];

const FLOOR_ASIDES = [t`ground floor`, t`second floor`, t`third floor`, t`top floor`];
const COLUMNS = [t`far left`, t`centre left`, t`centre right`, t`far right`];

const withColumn =
  (floors: string[]) =>
  (cell: Cell): string => {
    const [floor, column] = [floors[floorOf(cell)] ?? '', COLUMNS[columnOf(cell)] ?? ''];
    return t({ message: `${floor}, ${column}`, comment: 'Where a room is: "top floor, far left".' });
  };

/** "Top floor, far left" */
export const cellTitle = withColumn(FLOOR_NAMES);
/** For brackets: "top floor, far left". */
export const cellAside = withColumn(FLOOR_ASIDES);
/** "on the top floor, far left" */
export const atCell = withColumn(ON_FLOOR);

interface RoomForms {
  lobby: string;
  empty(where: string): string;
  department(department: string): string;
}

const byRoom =
  (forms: RoomForms) =>
  (table: Table, cell: Cell): string => {
    const { holds } = roomAt(table, cell);
    if (holds === null) return forms.empty(cellAside(cell));
    return holds === 'lobby' ? forms.lobby : forms.department(departmentName(holds));
  };

export const LOBBY_NAME = t`Lobby`;

/** To head a line: "Sales", "The Lobby", "The empty room (top floor, far left)". */
export const roomTitle = byRoom({
  lobby: t`The Lobby`,
  empty: (where) => t`The empty room (${where})`,
  department: (department) => department,
});
export const inRoom = byRoom({
  lobby: t`in the Lobby`,
  empty: (where) => t`in the empty room (${where})`,
  department: (department) => t`in ${department}`,
});
export const toRoom = byRoom({
  lobby: t`to the Lobby`,
  empty: (where) => t`to the empty room (${where})`,
  department: (department) => t`to ${department}`,
});
export const fromRoom = byRoom({
  lobby: t`from the Lobby`,
  empty: (where) => t`from the empty room (${where})`,
  department: (department) => t`from ${department}`,
});
