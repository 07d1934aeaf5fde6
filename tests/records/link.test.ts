import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGame } from '../../src/records';
import { packDeal, packGame, unpackGame } from '../../src/records/link';
import { refusalIn } from '../support/refusal';
import { routeInLink } from '../../src/ui/shell/links';
import { fullGame } from '../support/examples';

const { record } = readGame({
  ...fullGame.input,
  id: 'g',
  name: 'Ünï 🎩',
  seed: 's',
  assisted: ['hint'],
}).value;
const packed = (text) => deflateSync(text).toString('base64url');

test('a game link carries every move and the assisted mark, in under 4,000 safe characters', async () => {
  const text = await packGame(record);
  expect(text).toMatch(/^[\w-]{100,4000}$/);
  expect((await unpackGame(text)).value.record).toEqual({ ...record, id: undefined });
});

test('a deal link carries the deal and nothing of the play', async () => {
  expect((await unpackGame(await packDeal(record))).value.record).toEqual({
    ...fullGame.input,
    seed: 's',
    moves: [],
  });
});

test('a link from a later release says so', async () => {
  expect(refusalIn(await unpackGame(packed(JSON.stringify({ ...record, version: 4 })))).message).toMatch(
    /later release/,
  );
});

test('a link that unpacks to more than 1 MB is refused', async () => {
  expect(refusalIn(await unpackGame(packed(' '.repeat(5_000_000)))).message).toMatch(/1 MB/);
});

test('a cut or mangled link is refused, and never gives another game', async () => {
  const text = await packGame(record);
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length - 8), fc.string(), fc.boolean(), async (at, patch, cut) => {
      const result = await unpackGame(text.slice(0, at) + (cut ? '' : patch + text.slice(at + 1)));
      if (result.ok) expect(result.value.record).toEqual({ ...record, id: undefined });
      else expect(refusalIn(result).message).toMatch(/cut off or damaged/);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test.each(['.', ')', '?x=1', '&utm=2', ' and more', '). Have fun'])(
  'a link that %j follows is sound',
  async (after) => {
    expect((await unpackGame((await packDeal(record)) + after)).value.record.deal).toEqual(record.deal);
  },
);

test('a link is found among words, and when a mail program has wrapped and quoted it anywhere', async () => {
  const route = `#/shared/${await packGame(record)}`;
  const link = `https://example.org/carnegie/${route}`;
  const quoted = (width) => link.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n> ');
  for (const text of [
    `Look: ${link} what do you think`,
    `<${link}>`,
    `> ${quoted(72)}\n> Thanks\n\nAda`,
    quoted(33),
  ])
    expect(await routeInLink(text)).toBe(route);
  expect(await routeInLink('https://example.org/#/library')).toBeUndefined();
});
