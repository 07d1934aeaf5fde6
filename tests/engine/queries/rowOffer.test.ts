import { expect, test } from 'vitest';
import { rowOffer, viewOf } from '../../../src/engine';
import { amountWords } from '../../../src/words';
import { offerParts } from '../../../src/words/table';
import { CELL, choose, DONE, play, position } from '../../support/arrange';

const line = (state, action) =>
  offerParts(action, rowOffer(viewOf(state), action)).map(({ text, amount }) =>
    amount ? `${text} ${amountWords(amount)}` : text,
  );

test('a row tells who comes home, and counts their goods towards the builds', () => {
  const state = (missions) =>
    position({
      rooms: { [CELL.construction]: { standing: 0b111 } },
      you: { goods: 1, missions, tabs: { housing: { built: 0 }, industry: { space: 1, built: 1 } } },
    });
  expect(line(state({}), 'construction')).toEqual(['nobody comes home', '3 builders, 3 disks, goods for 1']);
  expect(line(state({ east: 2 }), 'construction')).toEqual([
    '2 home: $2 and 1 goods',
    '3 builders, 3 disks, goods for 2',
  ]);
});

test.each([
  [{ money: 12 }, undefined, 'donate $5, you have $12'],
  [{ money: 3, goods: 4 }, undefined, 'donate $5: $3 and sell 2 goods'],
  [{ money: 3, goods: 1 }, undefined, 'donate $5, you have $3'],
  [{ money: 12 }, { donationSurcharge: 3 }, 'donate $8, you have $12'],
])('a donation is priced against the purse %j, with house rules %j', (you, twists, words) => {
  expect(line(position({ you, twists, progress: { hr: 1 } }), 'hr')[0]).toBe(words);
});

test('in your turn, the line is that of the event which his call will bring', () => {
  const state = play(position({ cards: ['A01'], you: { money: 7 } }), choose('research'), DONE);
  expect(line(state, 'research')).toEqual(['donate $5, you have $7', '3 study']);
});
