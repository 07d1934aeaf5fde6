import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import {
  countsAgainOn,
  drillRecords,
  noteAnswerSeen,
  notePuzzle,
  puzzleResults,
} from '../../src/store/practice/progress';

test('a try does not count for a week after the answer was shown', async () => {
  await noteAnswerSeen('shown', '2026-03-01', 5);
  await notePuzzle('shown', true, '2026-03-07');
  const result = await puzzleResults.get('shown');
  expect(result).toMatchObject({ solved: false, first: { at: 5, right: false } });
  expect(countsAgainOn(result, '2026-03-07')).toBe('2026-03-08');
  await notePuzzle('shown', true, '2026-03-08');
  expect(await puzzleResults.get('shown')).toMatchObject({ solved: true, first: { at: 5, right: false } });
});

test('a puzzle that was solved at once before there were ratings stays so when it is played again', async () => {
  await puzzleResults.put('old', { solved: true, tries: 1 });
  await notePuzzle('old', false);
  expect(await puzzleResults.get('old')).toEqual({ solved: true, tries: 2, first: { at: 0, right: true } });
});

test.each([
  [
    'a puzzle stays solved and seen, and keeps its earliest try',
    puzzleResults,
    { solved: true, tries: 1, first: { at: 9, right: true } },
    { solved: false, tries: 3, seen: '2026-03-01', first: { at: 2, right: false } },
    { solved: true, tries: 3, seen: '2026-03-01', first: { at: 2, right: false } },
  ],
  ['a drill keeps the higher run', drillRecords, 25, 1, 25],
])('in a merge, %s', (_, { form }, one, other, merged) => {
  expect([form.merge(one, other), form.merge(other, one)]).toEqual([merged, merged]);
});
