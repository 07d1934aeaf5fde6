import { expect, test } from 'vitest';
import { accept } from '../../src/records/result';
import { upgraded } from '../../src/records/versions';

const steps = [2, 3].map((to) => (older) => accept({ path: [...older.path, to] }));

test('a value takes each step from its own version to the latest, in order', () => {
  expect([1, 2, 3].map((version) => upgraded({ path: [] }, version, steps).value.path)).toEqual([
    [2, 3],
    [3],
    [],
  ]);
});

test('a version after the latest, or before the first, is refused', () => {
  expect([4, 0, 1.5].map((version) => upgraded({}, version, steps).error.code)).toEqual([
    'laterVersion',
    'noSuchVersion',
    'noSuchVersion',
  ]);
});
