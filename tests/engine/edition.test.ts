import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { dealGame, startGame } from '../../src/engine';
import { firstEdition } from '../../src/engine/edition/first';
import { readGame, readScorable, scoreReport } from '../../src/records';
import { refusalIn } from '../support/refusal';
import { change, inActivation } from '../support/arrange';
import { fullGame } from '../support/examples';

// A correction, made as the docs describe: Commerce and Finance's second station costs $4, not nothing.
vi.mock('../../src/engine/edition/published', async () => {
  const { firstEdition } = await import('../../src/engine/edition/first');
  const company = firstEdition.company.map((room) =>
    room.id === 'finance' ? { ...room, stations: [0, 4, 0] } : room,
  );
  return { PUBLISHED: [firstEdition, { ...firstEdition, edition: 2, company }] };
});

describe('with a second edition that changes one station cost', () => {
  test('new games use it', () => {
    expect(startGame(dealGame({ seed: 'new', difficulty: 'normal' })).edition).toBe(2);
  });

  test("the station costs what the game's own edition says", () => {
    const paid = [1, 2].map((edition) =>
      change(inActivation({ edition, rooms: { b2: { lying: 1 } } }), {
        type: 'activate',
        cell: 'b2',
        station: 1,
      }),
    );
    expect(paid).toEqual([{}, { money: -4 }]);
  });

  test('an edition 1 record still replays to its old score, which it would not with the new figure', () => {
    expect(scoreReport(readScorable(fullGame.input).value)).toMatchObject(fullGame.expect);
    expect(refusalIn(readGame({ ...fullGame.input, edition: 2 })).message).toMatch(/That costs \$/);
  });

  test('a third edition is refused', () => {
    expect(refusalIn(readGame({ ...fullGame.input, edition: 3 })).message).toMatch(
      /"edition" is not an edition/,
    );
  });
});

test("edition 1's figures never change, because saved games replay with them", () => {
  const { opening, donationPrice, andrewScores, ...components } = firstEdition;
  expect([opening, donationPrice, andrewScores]).toEqual([
    { money: 12, goods: 4, employees: 5, vp: 0, moves: 6 },
    { step: 5, surcharge: 0 },
    { tile: 2, lastSpace: 6, network: false },
  ]);
  // Confirming an assumed figure changes no game, so its mark may go.
  const figures = JSON.stringify(components, (key, value) => (key === 'assumed' ? undefined : value));
  expect(createHash('sha256').update(figures).digest('hex').slice(0, 16)).toBe('67bd0f38f9b0769c');
});
