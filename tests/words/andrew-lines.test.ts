import { expect, test } from 'vitest';
import { readGame } from '../../src/records';
import { framesOf } from '../../src/store/game/frames';
import { andrewsLastLine, andrewsLine } from '../../src/words/andrewLines';
import { games } from '../support/examples';

const played = games.map(({ input }) => framesOf(readGame(input).value.record));
const linesOf = (frames) => frames.flatMap(({ state, events }) => andrewsLine(state, events) ?? []);

test('Andrew speaks in fewer than half of the rounds', () => {
  const [lines, rounds] = [
    played.flatMap(linesOf).length,
    played.reduce((sum, frames) => sum + frames.at(-1).state.round, 0),
  ];
  expect(lines).toBeGreaterThan(0);
  expect(lines).toBeLessThan(rounds / 2);
});

test('he remarks on your first gift once, if you make one', () => {
  for (const frames of played) {
    const remarks = linesOf(frames).filter((line) => line.startsWith('Your first gift'));
    expect(remarks).toHaveLength(Math.min(1, frames.at(-1).state.you.donations.length));
  }
});

test('his last word suits the result', () => {
  expect([40, 6, 1, 0, -5, -6].map(andrewsLastLine)).toEqual(
    [/merger/, /Well played/, /whisker/, /level/, /closer/, /lose heart/].map((line) =>
      expect.stringMatching(line),
    ),
  );
});
