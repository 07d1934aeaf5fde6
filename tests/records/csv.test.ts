import { expect, test } from 'vitest';
import { csvText } from '../../src/records/csv';

const line = (...cells) => csvText([cells]).slice(1, -2);

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1'])('the text %s does not start a formula', (text) => {
  expect(line(text)).toBe(`'${text}`);
});

test('a negative number stays a number, and a missing value is empty', () => {
  expect(line(-12, undefined, 0)).toBe('-12,,0');
});

test('text with a separator, a quote or a line break stays one cell', () => {
  expect(line('a,b', 'a;=b', 'say "hi"', 'a\nb', '\t=1')).toBe('"a,b","a;=b","say ""hi""","a\nb","\'\t=1"');
});

test('the file has a byte-order mark and CRLF line ends', () => {
  expect(csvText([['a'], ['é']])).toBe('\uFEFFa\r\né\r\n');
});
