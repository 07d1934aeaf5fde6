import { expect, test } from 'vitest';
import { editionOf, LATEST_EDITION } from '../../../src/engine';
import { CITY_POINTS } from '../../../src/ui/board/map/layout';
import { REGION_PATHS } from '../../../src/ui/board/map/outlines';

/** The corners of each ring of a path made of "M x y l dx dy … z". */
const rings = (path) =>
  path
    .split('M')
    .slice(1)
    .map((ring) => {
      const numbers = ring.match(/-?\d+/g).map(Number);
      let [x, y] = [0, 0];
      return numbers.flatMap((_, index) =>
        index % 2 ? [] : [[(x += numbers[index]), (y += numbers[index + 1])]],
      );
    });

const inside = ([x, y], ring) =>
  ring.filter(([x1, y1], index) => {
    const [x2, y2] = ring.at(index - 1);
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  }).length %
    2 ===
  1;

test('every city is drawn on land in its own region', () => {
  const astray = editionOf({ edition: LATEST_EDITION }).cities.filter(
    ({ id, region }) => !rings(REGION_PATHS[region]).some((ring) => inside(CITY_POINTS[id], ring)),
  );
  expect(astray.map(({ id }) => id)).toEqual([]);
});
