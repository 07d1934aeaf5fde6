import { plural, t } from '@lingui/core/macro';
import {
  PROJECTS,
  SIDES,
  type Assumed,
  type Cell,
  type DepartmentFigures,
  type Edition,
  type Project,
  type Side,
  type StartingRoom,
  type TabSpace,
} from '../../engine';
import { atCell, departmentName, dollars, listed, LOBBY_NAME, PROJECT_NAMES, tabSpaceWords } from '..';

/** A part of the board, and each thing that is assumed about it. */
type Assumptions = [part: string, values: (string | false | undefined)[]];

const isAssumed = (assumed: Assumed | undefined, field: string): boolean =>
  assumed === true || (assumed?.includes(field) ?? false);

function placeWords(cell: Cell): string {
  const onFloor = atCell(cell);
  return t({ message: `is ${onFloor}`, context: 'after “In edition 1, it”' });
}

function ofRoom(room: StartingRoom | DepartmentFigures): Assumptions {
  const { id, stations, assumed } = room;
  const prices = listed(stations.map(dollars));
  return [
    id === 'lobby' ? LOBBY_NAME : departmentName(id),
    [
      'cell' in room && isAssumed(assumed, 'cell') && placeWords(room.cell),
      stations.length > 0 &&
        isAssumed(assumed, 'stations') &&
        t({ message: `has stations at ${prices}`, context: 'after “In edition 1, it”' }),
    ],
  ];
}

function ofTabSpace(tab: Project, side: Side, space: TabSpace, number: number): Assumptions {
  const { assumed, cost } = space;
  const [project, reward] = [PROJECT_NAMES[tab], tabSpaceWords(space)];
  return [
    t({ message: `${project} ${side}, space ${number}`, comment: 'On a tab: "Housing A, space 5".' }),
    [
      isAssumed(assumed, 'cost') &&
        t({ message: plural(cost, { other: 'costs # study' }), context: 'after “In edition 1, it”' }),
      (assumed === true || assumed?.some((field) => field !== 'cost')) &&
        t({ message: `gives ${reward}`, context: 'after “In edition 1, it”' }),
    ],
  ];
}

/** Every figure that an edition marks as assumed, as the part that it is on and the value in use. */
export function assumedFigures({ company, departments, tabs }: Edition): [part: string, value: string][] {
  const spaces = PROJECTS.flatMap((project) =>
    SIDES.flatMap((side) =>
      tabs[project][side].map((space, number) => ofTabSpace(project, side, space, number)),
    ),
  );
  return [...[...company, ...departments].map(ofRoom), ...spaces]
    .filter(([, values]) => values.some(Boolean))
    .map(([part, values]) => [part, values.filter(Boolean).join('; ')]);
}
