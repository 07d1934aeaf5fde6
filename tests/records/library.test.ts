import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGame, readSheet } from '../../src/records';
import { libraryTexts, readContents, readItem } from '../../src/records/library';
import { refusalIn } from '../support/refusal';
import { games, sheets } from '../support/examples';

const records = [
  ...games.slice(0, 4).map(({ input }) => readGame(input).value.record),
  readSheet(sheets[0].input).value,
];
const [text] = libraryTexts(records);
const read = (content, encoding = 'utf8') => readContents(Buffer.from(content, encoding));
const inputsOf = (content, encoding) => read(content, encoding).value.items.map(({ input }) => input);

test('a library reads the same with a byte-order mark, CRLF, extra fields or as UTF-16', () => {
  const spaced = JSON.stringify({ extra: 1, ...JSON.parse(text) }, null, 2).replaceAll('\n', '\r\n');
  for (const [content, encoding] of [[text], [`\uFEFF${spaced}`], [`\uFEFF${text}`, 'utf16le']])
    expect(inputsOf(content, encoding)).toEqual(records);
});

test('a library too large for one file is written as several that each fit', () => {
  const texts = libraryTexts(records, 20_000);
  expect(texts.length).toBeGreaterThan(1);
  for (const part of texts) expect(Buffer.byteLength(part)).toBeLessThanOrEqual(20_000);
  expect(texts.flatMap((part) => inputsOf(part))).toEqual(records);
});

test.each([
  [text.slice(0, 900), /cut off/],
  ['{"kind":"carnegie-library","version":99}', /later release/],
  ['{"kind":"carnegie-library"}', /"version" is missing/],
  ['{"kind":"carnegie-library","version":1,"games":{}}', /"games" must be a list/],
])('a faulty library is refused with its cause (%#)', (content, cause) => {
  expect(refusalIn(read(content)).message).toMatch(cause);
});

test('only a library may be over 1 MB, and no record in it may', () => {
  const name = 'x'.repeat(1024 * 1024);
  expect(refusalIn(read(JSON.stringify({ ...records[0], name }))).message).toMatch(/1 MB/);
  expect(refusalIn(read(JSON.stringify({ ...records[0], name: `carnegie-library${name}` }))).message).toMatch(
    /1 MB/,
  );
  const [input] = inputsOf(libraryTexts([{ ...records[0], name }])[0]);
  expect(refusalIn(readItem(input)).message).toMatch(/1 MB/);
});

test('a mangled library is read or refused with a message, and never crashes the reader', () => {
  const cut = fc.tuple(
    fc.oneof(fc.nat(80), fc.nat(text.length)),
    fc.nat(12),
    fc.oneof(fc.string(), fc.json()),
  );
  fc.assert(
    fc.property(cut, ([at, length, patch]) => {
      const contents = read(text.slice(0, at) + patch + text.slice(at + length));
      const results = contents.ok ? contents.value.items.map(({ input }) => readItem(input)) : [contents];
      for (const result of results) expect(result.ok || refusalIn(result).message.length > 10).toBe(true);
    }),
    { seed: 5, numRuns: 300 },
  );
});
