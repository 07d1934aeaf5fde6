import { expect, test } from 'vitest';
import { readSheet } from '../../src/records';

test('a version after the latest, or before the first, is refused', () => {
  const refusalOf = (version) => readSheet({ kind: 'carnegie-sheet', version, edition: 1 }).error?.code;
  expect([3, 4, 0, 1.5].map(refusalOf)).toEqual([
    undefined,
    'laterVersion',
    'noSuchVersion',
    'noSuchVersion',
  ]);
});
