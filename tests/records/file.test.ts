import { describe, expect, test } from 'vitest';
import { MAX_RECORD_BYTES, readScorable, readScorableFile } from '../../src/records';
import { refusalIn } from '../support/refusal';
import { fullGame, sheets } from '../support/examples';

const sheet = sheets.find(({ name }) => name === 'random 0');
const refusalOf = (text) => refusalIn(readScorableFile(Buffer.from(text))).message;

/** Rebuilds every object in a value, at any depth. */
const rewritten = (value, rewrite) =>
  JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part) ? rewrite(part) : part,
  );

const utf16 = (text) => Buffer.from(text, 'utf16le');
const FORMS = {
  'with a byte-order mark': (value) => Buffer.from(`\uFEFF${JSON.stringify(value)}`),
  'with CRLF and tabs': (value) =>
    Buffer.from(`\r\n${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}\r\n`),
  'as UTF-16 LE': (value) => utf16(`\uFEFF${JSON.stringify(value)}`),
  'as UTF-16 BE': (value) => utf16(`\uFEFF${JSON.stringify(value)}`).swap16(),
  'as UTF-16 LE with no mark': (value) => utf16(JSON.stringify(value)),
  'as UTF-16 BE with no mark': (value) => utf16(JSON.stringify(value)).swap16(),
  'with its keys in another order': (value) =>
    Buffer.from(rewritten(value, (part) => Object.fromEntries(Object.entries(part).reverse()))),
  'with an extra field in every object': (value) =>
    Buffer.from(rewritten(value, (part) => ({ comment: 'mine', ...part }))),
};

describe.each([
  ['a game record', fullGame],
  ['a score sheet', sheet],
])('%s reads the same', (_, example) => {
  const input = { ...example.input, name: 'Café 鉄道 🚂' };
  test.each(Object.keys(FORMS))('%s', (form) => {
    const read = readScorableFile(FORMS[form](input));
    expect(read.ok).toBe(true);
    expect(read).toEqual(readScorable(input));
  });
});

describe('a refusal names the cause', () => {
  const text = JSON.stringify(fullGame.input);

  test.each([
    ['an empty file', ' \n', /is empty/],
    ['a file cut off', text.slice(0, 900), /cut off/],
    ['plain text', 'Dear Andrew,', /not JSON/],
    ["another program's JSON", '{"name":"left-pad","version":"1.0.0"}', /not a Carnegie Solo file/],
    ['a list', '[]', /not a Carnegie Solo file/],
    ['a library', '{"kind":"carnegie-library","version":1}', /whole library/],
    ['a later version', '{"kind":"carnegie-game","version":4}', /version 4, from a later release/],
    ['no version', '{"kind":"carnegie-sheet","edition":1}', /"version" is missing/],
    ['no edition', '{"kind":"carnegie-sheet","version":1}', /"edition" is missing/],
    [
      'an unknown edition',
      '{"kind":"carnegie-sheet","version":1,"edition":99}',
      /"edition" is not an edition.*99/,
    ],
    [
      'a version as text',
      '{"kind":"carnegie-sheet","version":"1","edition":1}',
      /"version" must be a number/,
    ],
    ['half a million brackets', '['.repeat(500_000), /cut off/],
  ])('for %s', (_, contents, cause) => {
    expect(refusalOf(contents)).toMatch(cause);
  });

  test('for a file over 1 MB, though one of exactly 1 MB is read', () => {
    expect(readScorableFile(Buffer.from(text.padEnd(MAX_RECORD_BYTES))).ok).toBe(true);
    expect(refusalOf(text.padEnd(MAX_RECORD_BYTES + 1))).toMatch(/at most 1 MB/);
  });
});
