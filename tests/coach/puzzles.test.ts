import { describe, expect, test } from 'vitest';
import { THEMES } from '../../src/coach/lessons/themes';
import { exactMark, gradedMark, inDoubt } from '../../src/coach/puzzles/marking';
import { nextPuzzle, puzzleOfDay, puzzlesOf } from '../../src/coach/puzzles/order';
import { packMoves, unpackMoves } from '../../src/coach/puzzles/packing';
import { HARDNESSES, LEAST_GAP, PUZZLE_KINDS, puzzleLesson } from '../../src/coach/puzzles/puzzle';
import { DIFFICULTIES, reveals, scoreTable, startGame, withDeck } from '../../src/engine';
import { markWords } from '../../src/words/practice/exercise';
import { lessonWords, PUZZLE_SIDES } from '../../src/words/practice/lessons';
import { tempts } from '../../tools/puzzles/confirm';
import { choose, DONE, inEvent, play } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { games, opened, puzzles } from '../support/puzzles';

const all = puzzles.map(opened);
const exerciseOf = (puzzle) => ({
  ...puzzle,
  wrong: puzzle.tempting,
  lesson: puzzleLesson(puzzle, puzzle.cost),
});
const leadAfter = (start, moves) => {
  const { you, andrew } = scoreTable(play(start, ...moves));
  return you.total - andrew.total;
};

describe('the set', () => {
  test('has at least 150 positions, each once', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(150);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
  });

  const phase = ({ kind, round }) => (kind === 'finish' ? null : Math.floor((round - 1) / 7));
  test.each([
    ['kind', PUZZLE_KINDS, ({ kind }) => kind, 40],
    ['theme', THEMES, ({ theme }) => theme, 8],
    ['level', DIFFICULTIES, ({ game }) => games[game].difficulty, 30],
    ['third of the game', [0, 1, 2], phase, 25],
    ['grade', HARDNESSES, ({ hardness }) => hardness, 40],
  ])('has enough of each %s', (_, values, trait, least) => {
    const counts = values.map((value) => puzzles.filter((puzzle) => trait(puzzle) === value).length);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(least);
  });
});

test.each(all)('$kind puzzle $id replays to its answer', (puzzle) => {
  const { kind, setup, history, start, answer, tempting, cost, noise } = puzzle;
  expect(play(startGame(setup), ...history)).toEqual(start);
  expect([start.round, start.step === 'choice']).toEqual([puzzle.round, kind === 'action']);
  expect(cost - noise).toBeGreaterThanOrEqual(LEAST_GAP);

  for (const moves of [answer, tempting]) {
    let state = start;
    for (const move of moves.slice(0, -1)) {
      expect(reveals(state, move)).toBe(false);
      state = play(state, move);
    }
    expect(reveals(state, moves.at(-1)) || play(state, moves.at(-1)).step === 'over').toBe(true);
  }
  if (kind === 'finish') {
    const [best, tempted] = [leadAfter(start, answer), leadAfter(start, tempting)];
    expect([best > 0, tempted > 0, best - tempted]).toEqual([true, false, cost]);
  }

  expect(tempts(puzzle)).toBe(true);

  const exercise = exerciseOf(puzzle);
  expect([answer, tempting].map((moves) => exactMark(exercise, moves).result)).toEqual(['passed', 'failed']);
  expect(exercise.lesson.theme).toBe(puzzle.theme);
  expect(lessonWords(start, exercise.lesson, PUZZLE_SIDES).join(' ')).not.toMatch(
    /undefined|NaN|null| {2}| \./,
  );

  // Only this round's back and the next are on show, so its reason holds with any cards beyond them.
  const deck = [...start.deck.slice(0, start.round + 1), ...start.deck.slice(start.round + 1).reverse()];
  expect(puzzleLesson({ ...puzzle, start: withDeck(start, deck) }, cost)).toEqual(exercise.lesson);
});

test('packed moves unpack to the same game', () => {
  const { setup, moves } = biasedGame({ seed: 'packed' });
  const start = startGame(setup);
  expect(unpackMoves(start, packMoves(start, moves)).state).toEqual(play(start, ...moves));
});

describe('a try', () => {
  const exercise = exerciseOf(all.find(({ kind }) => kind === 'action'));
  const other = ['hr', 'management', 'research']
    .map(choose)
    .find(({ action }) => ![exercise.answer, exercise.wrong].some(([move]) => move.action === action));
  const marked = (verdict, cost, kind = 'action') => {
    const set = { ...exercise, kind, cost: 13 };
    return markWords(set, gradedMark(set, { verdict, cost, yours: [other], blame: [] }));
  };

  test('that is neither known play is left to the coach', () => {
    expect(exactMark(exercise, [other])).toBeUndefined();
  });

  test.each([
    ['close', 1.2, 'action', 'Solved. That is as good as the answer.'],
    ['better', -4, 'action', 'Solved, and you beat the answer by about 4 VP.'],
    ['mistake', 6.2, 'action', 'Not yet: that gives up about 6 VP.'],
    ['close', 2, 'retry', 'You recovered 11 of 13 VP, and the rest is too close to call.'],
    ['better', -3, 'retry', 'You recovered all 13 VP, and beat the coach by 3.'],
    ['mistake', 8, 'retry', 'You recovered 5 of 13 VP. There is more to find.'],
    ['mistake', 17, 'retry', 'You recovered none of the 13 VP: this costs about 17.'],
  ])('graded %s by %d in a puzzle of kind %s is told so', (verdict, cost, kind, words) => {
    expect(marked(verdict, cost, kind)).toBe(words);
  });

  test('within the noise gets a closer look if it lies nearer to the wrong play', () => {
    expect([4, 6].map((cost) => inDoubt({ verdict: 'close', cost }, { cost: 10 }))).toEqual([false, true]);
  });

  test('in round 20 passes with any win, and is told when it beats the answer', () => {
    const start = inEvent({ donation: true }, { round: 20, andrew: { departments: [1, 2, 3, 4] } });
    const giving = (donation) => [{ type: 'donate', donation }];
    const finish = { kind: 'finish', start, answer: giving('education-management'), wrong: [DONE] };
    const told = (moves) => markWords(finish, exactMark(finish, moves));
    expect(told([DONE])).toBe('Andrew wins by 3.');
    expect(told(giving('education-hr'))).toBe('A tie, and there is a win to find.');
    expect(told(giving('education-any'))).toBe('You win by 2. The answer wins by 3.');
    expect(told(giving('welfare-flat'))).toBe('You win by 4, which beats the answer by 1.');
  });
});

describe('the order', () => {
  test('of a group is easiest first, and passes over what is solved', () => {
    const group = puzzlesOf(puzzles, 'missions');
    expect(group.every(({ theme }) => theme === 'missions')).toBe(true);
    const grades = group.map(({ hardness }) => HARDNESSES.indexOf(hardness));
    expect(grades).toEqual(grades.toSorted());
    expect(nextPuzzle(group, (id) => id === group[1].id, group[0].id)).toBe(group[2]);
    expect(nextPuzzle(group, () => true, group.at(-1).id)).toBe(group[0]);
  });

  test('of the days gives every puzzle before any returns', () => {
    expect(new Set(puzzles.map((_, day) => puzzleOfDay(puzzles, 20_000 + day))).size).toBe(puzzles.length);
  });
});
