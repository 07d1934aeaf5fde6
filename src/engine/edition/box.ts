import {
  PROJECTS,
  recordOf,
  SIDES,
  type Cell,
  type CityId,
  type DonationId,
  type Project,
  type Side,
} from '../ids';
import type { DonationTile } from './donations';
import type { Figures, StartingRoom, TabSpace } from './figures';

/** What an owner read from their box. It is laid over an edition, and every part is optional. */
export interface BoxFigures {
  company?: Partial<Record<StartingRoom['id'], { cell?: Cell; stations?: readonly number[] }>>;
  /** Spaces 1 to 6 of a side. */
  tabs?: Partial<Record<Project, Partial<Record<Side, readonly TabSpace[]>>>>;
  cities?: Partial<Record<CityId, { vp?: number }>>;
  /** Ruling: a tile replaces the donation that it lies on, and the space keeps its id. */
  donations?: Partial<Record<DonationId, DonationTile>>;
}

function correctedRoom(
  room: StartingRoom,
  read: { cell?: Cell; stations?: readonly number[] } = {},
): StartingRoom {
  const { assumed, ...known } = room;
  const stillAssumed = (assumed === true ? ['cell', 'stations'] : (assumed ?? [])).filter(
    (field) => !(field in read),
  );
  return { ...known, ...read, ...(stillAssumed.length > 0 && { assumed: stillAssumed }) };
}

/** A figure that the owner gave is no longer assumed, even where it is the same. */
export const corrected = (figures: Figures, box: BoxFigures): Figures => ({
  ...figures,
  company: figures.company.map((room) => correctedRoom(room, box.company?.[room.id])),
  tabs: recordOf(PROJECTS, (project) => ({
    ...figures.tabs[project],
    ...recordOf(SIDES, (side) => {
      const [printed, read] = [figures.tabs[project][side], box.tabs?.[project]?.[side]];
      return read ? [...printed.slice(0, 1), ...read] : printed;
    }),
  })),
  cities: figures.cities.map((city) => ({ ...city, ...box.cities?.[city.id] })),
});
