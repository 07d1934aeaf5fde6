import { PROJECTS, SIDES, type Assumed, type Cell, type Edition } from '../../engine';
import { cellName, listed, PROJECT_NAMES, tabSpaceWords } from '..';

const isAssumed = (assumed: Assumed | undefined, field: string): boolean =>
  assumed === true || (assumed?.includes(field) ?? false);

/** Every figure that an edition marks as assumed, as the part that it is on and the value in use. */
export function assumedFigures(edition: Edition): [part: string, value: string][] {
  const figures: [string, string][] = [];
  const add = (part: string, ...values: (string | false | undefined)[]) => {
    if (values.some(Boolean)) figures.push([part, values.filter(Boolean).join('; ')]);
  };
  const rooms: { name: string; stations: readonly number[]; cell?: Cell; assumed?: Assumed }[] = [
    ...edition.company,
    ...edition.departments,
  ];
  for (const { name, stations, cell, assumed } of rooms) {
    add(
      name,
      cell && isAssumed(assumed, 'cell') && `is on the ${cellName(cell)}`,
      stations.length > 0 &&
        isAssumed(assumed, 'stations') &&
        `has stations at ${listed(stations.map((cost) => `$${cost}`))}`,
    );
  }
  for (const project of PROJECTS) {
    for (const side of SIDES) {
      edition.tabs[project][side].forEach((space, index) => {
        const { assumed, cost } = space;
        const reward = assumed === true || assumed?.some((field) => field !== 'cost');
        add(
          `${PROJECT_NAMES[project]} ${side}, space ${index}`,
          isAssumed(assumed, 'cost') && `costs ${cost} study`,
          reward && `gives ${tabSpaceWords(space)}`,
        );
      });
    }
  }
  return figures;
}
