import { describe, expect, test } from 'vitest';
import { habitCosts, storyOf } from '../../src/coach/story';
import { HABIT_LINES } from '../../src/coach/story/costs';
import { sum } from '../../src/coach/story/economy';
import { CAUSES, HABITS } from '../../src/coach/story/habits';
import { keyRoundsOf } from '../../src/coach/story/keyRounds';
import { gapWords, habitWords } from '../../src/words/story';
import { keyRoundWords } from '../../src/words/storyRounds';
import { voiceOf, YOU } from '../../src/words/voice';
import games from '../fixtures/story/habits.json';

/** The fixture has par on one deal, and the same deal played with each habit by `tools/puzzles/habits.ts`. */
const storyWith = (habit) => storyOf({ ...games.par, moves: games.habits[habit] }, games.par.moves);

describe.each(CAUSES)('a game played with %s', (habit) => {
  const story = storyWith(habit);

  test('is told so, and its story fits the table of lines', () => {
    const costs = habitCosts(story);
    expect(Object.keys(costs)).toContain(habit);
    expect(story.habits.length).toBeLessThanOrEqual(2);
    expect(sum(story.habits, ({ cost }) => cost)).toBeLessThanOrEqual(story.gap + 1e-9);
    const heldDown = story.habits.flatMap((each) => HABIT_LINES[each.habit]);
    expect(heldDown).toEqual(expect.arrayContaining(story.lines.map(({ line }) => line)));
  });

  test('has an economy that adds up to its end', () => {
    const { yours, economies } = story;
    const { you } = economies.yours.end;
    expect(yours.builds).toBe(you.projects.length);
    expect(yours.missions - yours.broughtHome).toBe(yours.awayAtEnd);
    expect(sum(Object.values(yours.vpFrom), (vp) => vp)).toBe(yours.lines.track);
    expect(sum(economies.yours.rounds, ({ gifts }) => gifts.length)).toBe(you.donations.length);
  });
});

test('the story gives both players’ figures, in one sentence to a habit', () => {
  const story = storyWith('passedGifts');
  expect([gapWords(story, YOU), habitWords('passedGifts', story, YOU)]).toEqual([
    'Par scored 97 VP more, and was ahead on Donations (69).',
    'You made no donation and the coach 6, worth 69 VP: you let 8 chances pass with the money in hand.',
  ]);
});

test('a missed donation is not told twice', () => {
  expect(habitCosts(storyWith('passedGifts'))).not.toHaveProperty('fewGifts');
});

test.each(HABITS)('%s is one sentence, and does not call someone else “you”', (habit) => {
  const words = habitWords(habit, storyWith('longWalks'), voiceOf({ guest: true, playedBy: 'Ada' }));
  expect(words).toMatch(/^Ada.*coach.*: .*\.$/);
  expect(words).not.toMatch(/\byour?\b|undefined|NaN|[{}#]/i);
});

test('the coach’s own game has no fault, nor has one that beat par', () => {
  const own = storyOf(games.par, games.par.moves);
  expect([own.habits, gapWords(own, YOU)]).toEqual([[], 'You matched par, so there is no gap to explain.']);
  for (const moves of Object.values(games.habits)) expect(storyOf(games.par, moves).habits).toEqual([]);
});

test('the coach’s game tells what its key rounds went on to bring', () => {
  const keyRounds = keyRoundsOf(storyWith('passedGifts').economies.par);
  const notesIn = (round) =>
    keyRounds.filter((key) => key.round === round).map((key) => keyRoundWords(key, games.par));
  expect([1, 14, 15].flatMap(notesIn)).toEqual([
    'The coach stops on the space of the Midwest track that pays 3 study. It will bring 9 employees home there, for 27 study in all.',
    'The coach brings 3 employees home from the Midwest at once. The track pays for each of them: 9 study in all.',
    'The coach builds in St. Louis and Salt Lake City for its network. That now links San Francisco, Chicago, New York and New Orleans, and scores 36 VP.',
  ]);
});
