import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CELLS, DONATIONS } from '../../../src/engine';
import { EMPTY_BOX } from '../../../src/records/box';
import { editionOfBox, spacesOf } from '../../../src/store/box/corrections';
import { boxOf, changeBetween, factsOf, notAmong, undoing, withChange } from '../../../src/store/box/facts';
import { mergeBoxes } from '../../../src/store/box/merging';
import {
  AGREEING_EDITS,
  boxAfter,
  confirmSpace,
  correctCity,
  correctCost,
  describeTile,
  DOUBTFUL_SPACES,
  DOUBTFUL_TAB,
  layTile,
  moveRoom,
  ROOMS,
  tile,
} from '../../support/boxes';

const [SPACE] = DOUBTFUL_SPACES;
const [FREE, OTHER_FREE] = CELLS.filter((cell) => ROOMS.every((room) => room.cell !== cell));
const taking = (box, changes) => changes.reduce((soFar, change) => withChange(soFar, change).value, box);

test('three tiles from one device and a figure confirmed on another make one box, with no question', () => {
  const tiles = boxAfter(describeTile('A'), describeTile('B'), describeTile('C'));
  const confirmed = boxAfter(confirmSpace(DOUBTFUL_TAB, SPACE));
  expect(mergeBoxes(tiles, confirmed)).toMatchObject({
    box: { tiles: tiles.tiles, confirmed: confirmed.confirmed },
    gained: [{ kind: 'space', space: SPACE }],
    conflicts: [],
  });
});

test.each([
  ['a city’s VP', correctCity('boston', 0), correctCity('boston', 3)],
  [
    'a space that one confirmed and the other corrected',
    confirmSpace(DOUBTFUL_TAB, SPACE),
    correctCost(DOUBTFUL_TAB, SPACE, 12),
  ],
  ['one room in two cells', moveRoom('hr', FREE), moveRoom('hr', OTHER_FREE)],
  ['two rooms in one cell', moveRoom('hr', FREE), moveRoom('planning', FREE)],
  ['two tiles on one space', layTile('A', DONATIONS[0]), layTile('B', DONATIONS[0])],
  ['one tile on two spaces', layTile('A', DONATIONS[0]), layTile('A', DONATIONS[1])],
])('%s is one question, and yours stays until it is answered', (_, mine, theirs) => {
  const [ours, other] = [boxAfter(mine), boxAfter(theirs, describeTile('New'))];
  const { box, conflicts } = mergeBoxes(ours, other);
  expect([conflicts.length, notAmong(factsOf(ours), factsOf(box))]).toEqual([1, []]);
  expect(box.tiles).toContainEqual(tile('New'));
  expect(taking(box, conflicts).figures).toEqual(other.figures);
});

test('two corrections to one side of a tab can both be kept', () => {
  const { box, conflicts } = mergeBoxes(
    boxAfter(correctCost(DOUBTFUL_TAB, 1, 11)),
    boxAfter(correctCost(DOUBTFUL_TAB, 5, 12)),
  );
  const costs = spacesOf(taking(box, conflicts.slice(1)), DOUBTFUL_TAB).map(({ cost }) => cost);
  expect([costs[0], costs[4]]).toEqual([11, 12]);
});

describe('for any two boxes', () => {
  const rivalEdits = [
    correctCity('boston', 3),
    moveRoom(ROOMS[0].id, FREE),
    moveRoom(ROOMS[1].id, FREE),
    moveRoom(ROOMS[2].id, ROOMS[3].cell),
    layTile('Parks', DONATIONS[1]),
    correctCost(DOUBTFUL_TAB, SPACE, 12),
  ];
  const anyBox = fc.shuffledSubarray([...AGREEING_EDITS, ...rivalEdits]).map((edits) => boxAfter(...edits));
  const holds = (check) => fc.assert(fc.property(anyBox, anyBox, check), { seed: 17, numRuns: 40 });

  test('a box made again from its facts plays the same', () =>
    holds((box) => {
      const { company, tabs, cities, donations } = editionOfBox(boxOf(factsOf(box)).value);
      expect(editionOfBox(box)).toMatchObject({ company, cities, donations });
      expect(Object.keys(tabs).map((project) => tabs[project].B.map(({ cost }) => cost))).toEqual(
        Object.values(editionOfBox(box).tabs).map(({ B }) => B.map(({ cost }) => cost)),
      );
    }));

  test('nothing of yours is lost, and all of theirs is added or asked about', () =>
    holds((ours, theirs) => {
      const { box, conflicts } = mergeBoxes(ours, theirs);
      expect(notAmong(factsOf(ours), factsOf(box))).toEqual([]);
      expect(notAmong(factsOf(theirs), factsOf(taking(box, conflicts)))).toEqual([]);
      expect(mergeBoxes(box, theirs)).toMatchObject({ box, gained: [] });
    }));

  test('the change from one to the other can be undone', () =>
    holds((before, after) => {
      const change = changeBetween(before, after);
      const changed = withChange(before, change).value;
      expect(changed).toEqual(boxOf(factsOf(after)).value);
      expect(withChange(changed, undoing(change, changed))).toEqual(boxOf(factsOf(before)));
    }));
});

test('undo takes back its own change, and leaves what another tab did', () => {
  const change = changeBetween(EMPTY_BOX, boxAfter(correctCity('boston', 0), correctCity('albany', 3)));
  const now = boxAfter(correctCity('boston', 3), correctCity('albany', 3), describeTile('A'));
  expect(withChange(now, undoing(change, now)).value).toEqual(
    boxAfter(correctCity('boston', 3), describeTile('A')),
  );
});
