/** The changes that an owner makes to their box. Each gives a new box, which `readBox` then checks and tidies. */
import { produce } from 'immer';
import {
  DONATIONS,
  editionOf,
  LATEST_EDITION,
  must,
  PROJECTS,
  SIDES,
  type BoxFigures,
  type Cell,
  type CityId,
  type DonationId,
  type DonationTile,
  type Edition,
  type FigureSource,
  type Project,
  type Side,
  type StartingRoom,
  type TabSpace,
} from '../../engine';
import { isSameTile, type Box } from '../../records/box';

export const figureSourceOfBox = ({ figures }: Box): FigureSource => ({
  edition: LATEST_EDITION,
  ...(figures && { figures }),
});
export const editionOfBox = (box: Box): Edition => editionOf(figureSourceOfBox(box));

const withFigures = (box: Box, change: (figures: BoxFigures) => void): Box => ({
  ...box,
  figures: produce(box.figures ?? {}, (figures) => void change(figures)),
});

export type RoomId = StartingRoom['id'];
export type RoomField = 'cell' | 'stations';
export interface RoomReading {
  cell?: Cell;
  stations?: readonly number[];
}

/** A room that moves onto another changes places with it, since no two can share a cell. */
export function withRoom(box: Box, id: RoomId, reading: RoomReading): Box {
  const rooms = editionOfBox(box).company;
  const { cell } = must(
    rooms.find((room) => room.id === id),
    'room',
  );
  const displaced = rooms.find((room) => room.cell === reading.cell && room.id !== id);
  return withFigures(box, (figures) => {
    const company = (figures.company ??= {});
    company[id] = { ...company[id], ...reading };
    if (displaced) company[displaced.id] = { ...company[displaced.id], cell };
  });
}

export const assumedFields = ({ assumed }: StartingRoom): RoomField[] =>
  (['cell', 'stations'] as const).filter((field) => assumed === true || assumed?.includes(field));

export interface TabSide {
  project: Project;
  side: Side;
}

export const TAB_SIDES: TabSide[] = PROJECTS.flatMap((project) => SIDES.map((side) => ({ project, side })));

const sideKey = ({ project, side }: TabSide): string => `${project}:${side}:`;

/** How `confirmed` names a space. */
export const spaceKey = (tab: TabSide, space: number): string => sideKey(tab) + space;

/** Spaces 1 to 6, as `figures` holds them. */
export const spacesOf = (box: Box, { project, side }: TabSide): TabSpace[] =>
  editionOfBox(box)
    .tabs[project][side].slice(1)
    .map(({ assumed, ...space }) => space);

/** The numbers of the spaces that are assumed, and not yet confirmed. */
export const assumedSpaces = (box: Box, tab: TabSide): number[] =>
  editionOfBox(box).tabs[tab.project][tab.side].flatMap(({ assumed }, space) =>
    assumed && !box.confirmed.includes(spaceKey(tab, space)) ? space : [],
  );

/** With no spaces, the side goes back to the app's own. */
export const withSide = (box: Box, tab: TabSide, spaces: TabSpace[] | undefined): Box => ({
  ...withFigures(box, (figures) => (((figures.tabs ??= {})[tab.project] ??= {})[tab.side] = spaces)),
  confirmed: box.confirmed.filter((key) => !key.startsWith(sideKey(tab))),
});

export function withSpaceConfirmed(box: Box, tab: TabSide, space: number): Box {
  const next = { ...box, confirmed: [...box.confirmed, spaceKey(tab, space)] };
  return assumedSpaces(next, tab).length > 0 ? next : withSide(box, tab, spacesOf(box, tab));
}

export const assumedCount = (box: Box): number =>
  editionOfBox(box).company.flatMap(assumedFields).length +
  TAB_SIDES.flatMap((tab) => assumedSpaces(box, tab)).length;

/** No city's VP is assumed, so one that is as the app has it needs no entry. */
export function withCityVp(box: Box, city: CityId, vp: number): Box {
  const printed = editionOf({ edition: LATEST_EDITION }).cityById.get(city)?.vp;
  return withFigures(box, (figures) => ((figures.cities ??= {})[city] = vp === printed ? undefined : { vp }));
}

export const spaceOfTile = (figures: BoxFigures | undefined, tile: DonationTile): DonationId | undefined =>
  DONATIONS.find((space) => {
    const laid = figures?.donations?.[space];
    return laid && isSameTile(laid, tile);
  });

/** Lays a tile on a space, in place of any other tile there. With no space it stays in the box. */
export function withTileLaid(
  figures: BoxFigures | undefined,
  tile: DonationTile,
  space?: DonationId,
): BoxFigures | undefined {
  const { donations: before = {}, ...rest } = figures ?? {};
  const others = Object.entries(before).filter(([, laid]) => !isSameTile(laid, tile));
  const donations = Object.fromEntries(space ? [...others, [space, tile]] : others);
  const next = Object.keys(donations).length > 0 ? { ...rest, donations } : rest;
  return Object.keys(next).length > 0 ? next : undefined;
}

/** Adds a tile, rewrites one where it lies, or with no `tile` removes one. */
export function withTile(box: Box, old: DonationTile | undefined, tile: DonationTile | undefined): Box {
  if (!old) return { ...box, tiles: tile ? [...box.tiles, tile] : box.tiles };
  const lifted = withTileLaid(box.figures, old);
  return {
    ...box,
    tiles: box.tiles.flatMap((each) => (isSameTile(each, old) ? (tile ?? []) : each)),
    figures: tile ? withTileLaid(lifted, tile, spaceOfTile(box.figures, old)) : lifted,
  };
}
