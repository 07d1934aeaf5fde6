import { DONATIONS } from '../../src/engine';
import { EMPTY_BOX, readBox } from '../../src/records/box';
import {
  assumedSpaces,
  editionOfBox,
  spacesOf,
  TAB_SIDES,
  withCityVp,
  withRoom,
  withSide,
  withSpaceConfirmed,
  withTile,
  withTileLaid,
} from '../../src/store/box/corrections';

export const tile = (name, vp = 3) => ({ name, vp, per: 'once' });

/** An empty box after these edits, checked as the screen checks each. */
export const boxAfter = (...edits) => edits.reduce((box, edit) => readBox(edit(box)).value, EMPTY_BOX);

export const describeTile = (name, vp) => (box) => withTile(box, undefined, tile(name, vp));
export const layTile = (name, space) => (box) => ({
  ...box,
  figures: withTileLaid(box.figures, tile(name), space),
});
export const correctCity = (city, vp) => (box) => withCityVp(box, city, vp);
export const moveRoom = (room, cell) => (box) => withRoom(box, room, { cell });
export const confirmSpace = (tab, space) => (box) => withSpaceConfirmed(box, tab, space);
export const correctCost = (tab, space, cost) => (box) => {
  const spaces = spacesOf(box, tab);
  return withSide(box, tab, spaces.with(space - 1, { ...spaces[space - 1], cost }));
};

export const ROOMS = editionOfBox(EMPTY_BOX).company;
export const [DOUBTFUL_TAB, SECOND_DOUBTFUL_TAB] = TAB_SIDES.filter(
  (tab) => assumedSpaces(EMPTY_BOX, tab).length > 1,
);
export const DOUBTFUL_SPACES = assumedSpaces(EMPTY_BOX, DOUBTFUL_TAB);

/** What several people might each read from one and the same box, so that no two of these contradict each other. */
export const AGREEING_EDITS = [
  ...['Parks', 'Mills', 'Docks'].map((name) => describeTile(name)),
  layTile('Parks', DONATIONS[0]),
  layTile('Mills', DONATIONS[1]),
  correctCity('boston', 0),
  correctCity('albany', 3),
  ...ROOMS.slice(0, 3).map(({ id, cell }) => moveRoom(id, cell)),
  (box) => withRoom(box, 'planning', { stations: [1, 9] }),
  ...DOUBTFUL_SPACES.map((space) => confirmSpace(DOUBTFUL_TAB, space)),
  correctCost(SECOND_DOUBTFUL_TAB, 2, 11),
];
