import { describe, expect, test } from 'vitest';
import { THEMES } from '../../src/coach/lessons/themes';
import { newContext } from '../../src/coach/context';
import { inDoubt, markPuzzle, resultOf } from '../../src/coach/puzzles/judge';
import { exactMark } from '../../src/coach/puzzles/marking';
import { nextPuzzle, puzzleOfDay, puzzlesOf } from '../../src/coach/puzzles/order';
import { packMoves, unpackMoves } from '../../src/coach/puzzles/packing';
import { isScoredExactly, lastRoundOf, LEAST_GAP, PUZZLE_KINDS } from '../../src/coach/puzzles/puzzle';
import { hardnessOf, HARDNESSES, playerRating, RATINGS } from '../../src/coach/puzzles/rating';
import { roundsOf } from '../../src/coach/puzzles/rounds';
import { DIFFICULTIES, dealFault, scoreTable, startGame, withDeck } from '../../src/engine';
import { markWords } from '../../src/words/practice/exercise';
import { refutationWords, shortfallWords } from '../../src/words/practice/refutation';
import { tempts } from '../../tools/puzzles/confirm';
import { rate } from '../../tools/puzzles/rating';
import { narrowSureWin, possibleDecks } from '../../tools/puzzles/sureWin';
import releasedIds from '../fixtures/puzzle-ids.json';
import { choose, DONE, inEvent, play } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { games, opened, puzzles } from '../support/puzzles';

const all = puzzles.map(opened);
const leadAfter = (start, moves) => {
  const { you, andrew } = scoreTable(play(start, ...moves));
  return you.total - andrew.total;
};

describe('the set', () => {
  test('has at least 150 positions, each once', () => {
    expect(puzzles.length).toBeGreaterThanOrEqual(150);
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(puzzles.length);
  });

  test('keeps every id that stored progress may hold', () => {
    expect(puzzles.map(({ id }) => id)).toEqual(expect.arrayContaining(releasedIds));
  });

  const phase = ({ kind, round }) => (kind === 'finish' ? null : Math.floor((round - 1) / 7));
  test.each([
    ['kind', PUZZLE_KINDS, ({ kind }) => kind, 40],
    ['theme', THEMES, ({ theme }) => theme, 8],
    ['level', DIFFICULTIES, ({ game }) => games[game].difficulty, 30],
    ['third of the game', [0, 1, 2], phase, 25],
    ['grade', HARDNESSES, hardnessOf, 40],
  ])('has enough of each %s', (_, values, trait, least) => {
    const counts = values.map((value) => puzzles.filter((puzzle) => trait(puzzle) === value).length);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(least);
  });
});

test.each(all)('$kind puzzle $id replays to its answer', (puzzle) => {
  const { kind, setup, history, start, answer, tempting, cost, noise, round } = puzzle;
  expect(dealFault(setup)).toBeNull();
  expect(play(startGame(setup), ...history)).toEqual(start);
  expect(start.round).toBe(round);
  expect(cost - noise).toBeGreaterThanOrEqual(LEAST_GAP);
  for (const moves of [answer, tempting]) {
    const rounds = roundsOf(start, moves).map((each) => each.start.round);
    expect(rounds.at(-1)).toBe(lastRoundOf(kind, round));
    expect(['opening', 'ending'].includes(kind) ? [2, 3] : [1]).toContain(rounds.length);
  }
  if (isScoredExactly(kind)) {
    const [best, tempted] = [leadAfter(start, answer), leadAfter(start, tempting)];
    expect([best > 0, tempted > 0, best - tempted]).toEqual([true, false, cost]);
  }
  if (kind === 'action' || kind === 'turn' || kind === 'finish') expect(tempts(puzzle)).toBe(true);
  expect([answer, tempting].map((moves) => exactMark(puzzle, moves).result)).toEqual(['passed', 'failed']);
});

/** The same position, with the cards that cannot be seen in another order. */
const reshuffled = (start) =>
  withDeck(start, [...start.deck.slice(0, start.round + 1), ...start.deck.slice(start.round + 1).reverse()]);

describe('an ending', () => {
  const { start } = all.find(
    ({ kind, round, setup }) => kind === 'ending' && round === 19 && setup.difficulty === 'normal',
  );

  test('may have any deck that fits what is on show, and its own is among them', () => {
    const decks = possibleDecks(start);
    expect(decks.length).toBeGreaterThan(1);
    expect(decks).toContainEqual(start.deck);
  });

  test('is searched without a look at the hidden cards', () => {
    const ahead = { ...start, you: { ...start.you, vp: start.you.vp + 20 } };
    const [one, other] = [0, -1].map((index) =>
      narrowSureWin(newContext(), withDeck(ahead, possibleDecks(start).at(index)), 99),
    );
    expect(one).toEqual(other);
    expect(leadAfter(withDeck(ahead, one.deck), one.moves)).toBe(one.lead);
  });
});

describe('a wrong answer', () => {
  const first = (kind) => all.find((puzzle) => puzzle.kind === kind);

  test.each(PUZZLE_KINDS)('to a puzzle of kind %s is played on, and set beside the answer', (kind) => {
    const puzzle = first(kind);
    const { result, refutation } = markPuzzle(puzzle, puzzle.tempting);
    expect(result).toBe('failed');
    expect(refutation.moves.slice(0, puzzle.tempting.length)).toEqual(puzzle.tempting);
    expect(roundsOf(refutation.start, refutation.moves).at(-1).start.round).toBe(refutation.until);
    expect(refutation.shortfalls).not.toEqual([]);
    const words = [refutationWords(refutation), ...refutation.shortfalls.map(shortfallWords)];
    expect(words.join(' ')).not.toMatch(/undefined|NaN/);
  });

  test('that goes wrong in a later round is given the coach’s play of that round', () => {
    const lastBuilds = ({ start, answer }) =>
      roundsOf(start, answer)[2].moves.filter(({ type }) => type === 'buildProject').length;
    const puzzle = all.find((each) => each.kind === 'opening' && lastBuilds(each) === 3);
    const [setup, firstRound, last] = roundsOf(puzzle.start, puzzle.answer);
    const { refutation } = markPuzzle(puzzle, [...setup.moves, ...firstRound.moves, DONE, DONE, DONE]);
    expect(refutation.blamed.round).toBe(2);
    expect(refutation.instead.start).toEqual(last.start);
    expect(play(last.start, ...refutation.instead.moves).round).toBe(3);
  });

  test('is refuted alike whatever the hidden cards are, and so gives none away', () => {
    const puzzle = first('turn');
    const other = { ...puzzle, start: reshuffled(puzzle.start) };
    expect(other.start.deck).not.toEqual(puzzle.start.deck);
    expect(markPuzzle(other, puzzle.tempting)).toEqual(markPuzzle(puzzle, puzzle.tempting));
  });
});

describe('a rating', () => {
  test('is at the bottom for a puzzle that a one-line rule solves', () => {
    const start = inEvent({ donation: true }, { round: 20, andrew: { departments: [1, 2, 3, 4] } });
    const answer = [{ type: 'donate', donation: 'welfare-flat' }];
    expect(rate({ kind: 'finish', start, answer, tempting: [DONE] })).toBe(RATINGS.lowest);
  });

  test('of a player finds the level at which they solve half, in whatever order the tries are stored', () => {
    const tries = Array.from({ length: 80 }, (_, at) => {
      const rating = 1400 + ((at * 7) % 5) * 100;
      return { at, rating, right: rating < 1650 };
    });
    expect(playerRating(tries)).toBeGreaterThan(1550);
    expect(playerRating(tries)).toBeLessThan(1750);
    expect(playerRating(tries.toReversed())).toBe(playerRating(tries));
  });
});

test('packed moves unpack to the same game', () => {
  const { setup, moves } = biasedGame({ seed: 'packed' });
  const start = startGame(setup);
  expect(unpackMoves(start, packMoves(start, moves)).state).toEqual(play(start, ...moves));
});

describe('a try', () => {
  const exercise = all.find(({ kind }) => kind === 'action');

  test('that is neither known play is left to the coach', () => {
    const other = ['hr', 'management', 'research']
      .map(choose)
      .find(({ action }) => ![exercise.answer, exercise.tempting].some(([move]) => move.action === action));
    expect(exactMark(exercise, [other])).toBeUndefined();
  });

  test.each([
    [1.2, 'Solved. That is as good as the answer.'],
    [-4, 'Solved, and you beat the answer by about 4 VP.'],
    [6.2, 'Not yet: that gives up about 6 VP.'],
  ])('that costs %d, give or take 3, is told so', (cost, words) => {
    expect(markWords(exercise, { result: resultOf({ cost, noise: 3 }), cost })).toBe(words);
  });

  test('within the noise gets a closer look if it lies nearer to the wrong play', () => {
    expect([3, 5].map((cost) => inDoubt({ cost, noise: 7 }, { cost: 8 }))).toEqual([false, true]);
  });

  test('in round 20 passes with any win, and is told when it beats the answer', () => {
    const start = inEvent({ donation: true }, { round: 20, andrew: { departments: [1, 2, 3, 4] } });
    const giving = (donation) => [{ type: 'donate', donation }];
    const finish = { kind: 'finish', start, answer: giving('education-management'), tempting: [DONE] };
    const told = (moves) => markWords(finish, exactMark(finish, moves));
    expect(told([DONE])).toBe('Andrew wins by 3.');
    expect(told(giving('education-hr'))).toBe('A tie, and there is a win to find.');
    expect(told(giving('education-any'))).toBe('You win by 2. The answer wins by 3.');
    expect(told(giving('welfare-flat'))).toBe('You win by 4, which beats the answer by 1.');
  });
});

describe('the order', () => {
  test('of a group is the untried puzzle nearest your rating, and none twice', () => {
    const group = [700, 1200, 1300, 2000].map((rating) => ({ kind: 'turn', rating }));
    const next = (change) =>
      nextPuzzle(group, { rating: 1280, staleness: () => 0, served: [], ...change }).rating;
    expect(next()).toBe(1300);
    expect(next({ served: [group[2]] })).toBe(1200);
    expect(next({ staleness: ({ rating }) => Number(rating < 2000) })).toBe(2000);
    expect(puzzlesOf(puzzles, 'missions').every(({ theme }) => theme === 'missions')).toBe(true);
  });

  test('of the days gives every puzzle before any returns', () => {
    expect(new Set(puzzles.map((_, day) => puzzleOfDay(puzzles, 20_000 + day))).size).toBe(puzzles.length);
  });
});
