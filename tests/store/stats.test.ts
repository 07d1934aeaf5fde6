import { expect, test } from 'vitest';
import { statistics } from '../../src/store/library/stats';

const game = (you, andrew, more = {}) => ({
  kind: 'game',
  difficulty: 'normal',
  assisted: [],
  guest: false,
  result: you === andrew ? 'shared' : you > andrew ? 'won' : 'lost',
  you: { total: you, lines: { track: you - 10, cities: 10 } },
  andrew: { total: andrew, lines: {} },
  ...more,
});
const [win, loss] = [game(120, 100), game(90, 100)];

/** From games in the order that they were played. */
const after = (...rows) => statistics(rows.toReversed());

test('a level has its games, wins, best score, means, streaks and trend', () => {
  expect(after(win, game(150, 100), loss, game(100, 100), win).unassisted.normal).toMatchObject({
    games: 5,
    wins: 3,
    shared: 1,
    streak: 1,
    bestStreak: 2,
    scores: {
      best: 150,
      mean: 116,
      meanMargin: 16,
      trend: [20, 50, -10, 0, 20],
      lines: { track: 106, cities: 10, tabs: 0 },
    },
  });
});

test('a resigned game is a loss even when ahead, and its score counts for nothing', () => {
  expect(after(win, game(500, 0, { result: 'resigned' })).unassisted.normal).toMatchObject({
    games: 2,
    wins: 1,
    resigned: 1,
    streak: 0,
    scores: { best: 120, meanMargin: 20 },
  });
});

test('an unfinished game is counted beside the rest, and breaks no streak', () => {
  expect(after(win, game(0, 9, { result: 'playing' }), win).unassisted.normal).toMatchObject({
    games: 2,
    unfinished: 1,
    streak: 2,
  });
});

test('levels, assisted games and score sheets are counted apart, and guests not at all', () => {
  const stats = after(
    win,
    { ...loss, difficulty: 'expert' },
    { ...loss, assisted: ['hint'] },
    { ...loss, kind: 'sheet', difficulty: undefined },
    { ...win, guest: true },
  );
  const tallies = [stats.unassisted.normal, stats.unassisted.expert, stats.assisted.normal, stats.sheets];
  expect(tallies.map(({ games, wins }) => [games, wins])).toEqual([
    [1, 1],
    [1, 0],
    [1, 0],
    [1, 0],
  ]);
  expect(stats.unassisted.beginner).toMatchObject({ games: 0, scores: null });
});

test('four wins in the last five suggest the next level, until you play there', () => {
  const run = [loss, loss, win, win, loss, win, win];
  expect(after(...run).moveUp).toEqual({ from: 'normal', to: 'difficult', wins: 4, of: 5 });
  expect(after(...run, loss).moveUp).toBeNull();
  expect(after(...run, { ...loss, difficulty: 'difficult' }).moveUp).toBeNull();
  expect(after(...run.map((row) => ({ ...row, assisted: ['hint'] }))).moveUp).toBeNull();
  expect(after(...run.map((row) => ({ ...row, difficulty: 'expert' }))).moveUp).toMatchObject({ to: 1 });
});
