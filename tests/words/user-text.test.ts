import { expect, test } from 'vitest';
import { shownName, whoseGame } from '../../src/words/players';
import { problemWords } from '../../src/words/problems';

test.each(['a\\x41', '\\u001b[2J', 'C:\\games', '{name}', '<0>b</0>', "it's #1"])(
  'the name %s stays as typed',
  (name) => {
    expect(whoseGame({ guest: true, playedBy: name })).toBe(`${name}’s game`);
    expect(shownName({ kind: 'game', name, nameTags: ['practice', 'fromTab'] })).toBe(
      `Practice: ${name} (from another tab)`,
    );
  },
);

test('a long value that a refusal quotes is not cut inside an emoji', () => {
  const found = `${'a'.repeat(58)}🎩🎩`;
  const words = problemWords({ code: 'badValue', path: 'name', requirement: { must: 'beWhole' }, found });
  expect(words).toContain(`${'a'.repeat(58)}…`);
});
