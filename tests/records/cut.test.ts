import { expect, test } from 'vitest';
import { cut } from '../../src/records/cut';

test.each(['🎩', '👨‍👩‍👧', '🇺🇸', '👍🏽', 'e\u0301'])('a text is never cut inside %s', (character) => {
  const text = `ab${character}c`;
  for (let length = 2; length < text.length - 1; length++) expect(cut(text, length)).toBe('ab');
  expect(cut(text, text.length - 1)).toBe(`ab${character}`);
  expect(cut(text, text.length)).toBe(text);
});
