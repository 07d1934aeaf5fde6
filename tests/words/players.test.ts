import { expect, test } from 'vitest';
import { englishName, englishPlayer } from '../../src/records/englishNames';
import { tagged } from '../../src/records/naming';
import { assistedWords, shownName, whoseGame } from '../../src/words/players';
import { voiceOf } from '../../src/words/voice';

const daily = { nameTags: ['daily'] };

test.each([
  [{}, undefined],
  [{ name: 'Deal of the day, 2025-01-01' }, 'Deal of the day, 2025-01-01'],
  [{ ...daily, day: '2026-03-01' }, 'Deal of the day, 2026-03-01'],
  [{ ...daily, name: 'Lunch' }, 'Lunch'],
  [{ ...tagged(daily, 'practice'), seed: 'day-2026-03-01' }, 'Practice: Deal of the day, 2026-03-01'],
  [tagged(tagged({ name: 'Sunday' }, 'practice'), 'practice'), 'Practice: Sunday'],
  [tagged({}, 'practice'), 'Practice'],
  [{ nameTags: ['sharedDeal'] }, 'Shared deal'],
  [{ nameTags: ['coach'] }, 'The coach’s game'],
  [tagged({ nameTags: ['guided'] }, 'fromTab'), 'Guided game (from another tab)'],
  [tagged({}, 'fromTab'), 'Game (from another tab)'],
  [{ kind: 'carnegie-sheet', nameTags: ['fromFile'] }, 'Score sheet (from a file)'],
])('%j is called %s, on screen and in a file of results', (notes, name) => {
  const game = { kind: 'game', ...notes };
  expect([shownName(game), englishName(game)]).toEqual([name, name]);
});

test.each([
  [{ playedBy: 'Anna' }, 'you', 'Your game'],
  [{ guest: true }, 'friend', 'A friend’s game'],
  [{ guest: true, byCoach: true }, 'coach', 'The coach’s game'],
  [{ guest: true, playedBy: 'The coach' }, 'coach', 'The coach’s game'],
  [{ guest: true, name: 'The coach’s game' }, 'coach', 'The coach’s game'],
  [{ guest: true, playedBy: 'You' }, 'named', 'You’s game'],
  [{ guest: true, byCoach: true, playedBy: ' Anna ' }, 'named', 'Anna’s game'],
])('%j was played by %s', (notes, who, whose) => {
  expect([voiceOf(notes).who, whoseGame(notes)]).toEqual([who, whose]);
});

test('a file of results names the coach in English', () => {
  expect([{ byCoach: true }, { playedBy: 'Anna' }, {}].map(englishPlayer)).toEqual([
    'The coach',
    'Anna',
    undefined,
  ]);
});

test("a friend's game says that it was assisted, and the coach's own does not", () => {
  const game = { guest: true, assisted: ['rewind', 'hint'] };
  expect(assistedWords(game)).toBe('Assisted: went back and hint');
  expect([assistedWords({ ...game, byCoach: true }), assistedWords({ assisted: [] })]).toEqual([
    undefined,
    undefined,
  ]);
});
