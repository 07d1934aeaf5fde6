/** Whatever a file holds, the readers return a score or a message. They never throw. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CELLS, DONATIONS, MOVE_TYPES, REGIONS } from '../../src/engine';
import { readScorable, readScorableFile, scoreReport } from '../../src/records';
import { refusalIn } from '../support/refusal';
import { games, sheets } from '../support/examples';

const RUNS = { seed: 1, numRuns: 1500 };

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -1, max: 34 }),
  fc.constantFrom(
    undefined,
    null,
    [],
    {},
    '',
    -0,
    0.5,
    2 ** 31,
    2 ** 32,
    2 ** 53,
    1e308,
    'length',
    'constructor',
    '__proto__',
    'toString',
  ),
  fc.constantFrom(...CELLS, ...REGIONS, ...DONATIONS, ...MOVE_TYPES, 'lobby', 'hr', 'reno', 'N01', '1a'),
);

/** Every place in a value, as the object and the key that hold it. */
const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

function expectScoreOrMessage(read) {
  if (!read.ok) {
    expect(refusalIn(read).message).toMatch(/^[A-Z"].*$/);
    expect(refusalIn(read).message).not.toMatch(/\$undefined|takes undefined|\[object/);
    return;
  }
  const report = scoreReport(read.value);
  expect([report.you.total, report.andrew.total].every(Number.isInteger)).toBe(true);
  // What was read can be written and read again, to the same score.
  const saved = JSON.stringify(read.value.sheet ?? read.value.game.record);
  expect(scoreReport(readScorable(JSON.parse(saved)).value)).toEqual(report);
}

describe.each([
  ['game records', games],
  ['score sheets', sheets],
])('mangled %s', (_, examples) => {
  const text = fc.constantFrom(...examples.map(({ input }) => JSON.stringify(input)));
  const place = fc.noBias(fc.nat());

  test('with values replaced or removed', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(
        text,
        fc.array(fc.tuple(place, awkward), { minLength: 1, maxLength: 3 }),
        (original, edits) => {
          const input = JSON.parse(original);
          const places = placesIn(input);
          for (const [index, value] of edits) {
            const [holder, key] = places[index % places.length];
            holder[key] = value;
          }
          const read = readScorableFile(Buffer.from(JSON.stringify(input)));
          outcomes.add(read.ok);
          expectScoreOrMessage(read);
        },
      ),
      RUNS,
    );
    expect(outcomes).toEqual(new Set([true, false]));
  });

  test('with bytes cut out or put in', () => {
    fc.assert(
      fc.property(text, place, fc.nat(40), fc.uint8Array({ maxLength: 3 }), (original, index, cut, put) => {
        const bytes = Buffer.from(original);
        const at = index % bytes.length;
        expectScoreOrMessage(
          readScorableFile(Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)])),
        );
      }),
      RUNS,
    );
  });
});

test('a record with its moves out of order is refused no earlier than the first one out of place', () => {
  fc.assert(
    fc.property(fc.constantFrom(...games), fc.nat(100), fc.nat(100), ({ input }, first, second) => {
      const [a, b] = [first, second].map((index) => index % input.moves.length);
      const read = readScorable({
        ...input,
        moves: input.moves.with(a, input.moves[b]).with(b, input.moves[a]),
      });
      expectScoreOrMessage(read);
      if (!read.ok) expect(read.error.move).toBeGreaterThanOrEqual(Math.min(a, b));
    }),
    { ...RUNS, numRuns: 500 },
  );
});

test('arbitrary bytes are refused', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 64 }), (bytes) =>
      refusalIn(readScorableFile(bytes)).message.startsWith('This'),
    ),
    RUNS,
  );
});
