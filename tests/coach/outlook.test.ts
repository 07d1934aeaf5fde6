import { expect, test } from 'vitest';
import { outlookFor, playPar } from '../../src/coach';
import { RANKS } from '../../src/coach/ranks';
import { dealGame, startGame, viewOf } from '../../src/engine';
import { play, position } from '../support/arrange';
import { roundsOf } from './games';

test('the range narrows as the rounds run out, and closes on the result once the last card is seen', () => {
  const setup = dealGame({ seed: 'outlook', difficulty: 'expert' });
  const par = playPar(setup, { effort: 2500 });
  const rounds = roundsOf({ setup, ...par });
  const widths = [0, 5, 11, 17]
    .map((round) => outlookFor(viewOf(rounds[round].start)))
    .map(({ low, high }) => high - low);
  expect(widths).toEqual(widths.toSorted((a, b) => b - a));
  expect(widths.at(-1)).toBeGreaterThan(5);
  const { start, moves } = rounds[20];
  const lead = par.you - par.andrew;
  for (const state of [play(start, ...moves.slice(0, -1)), play(start, ...moves)])
    expect(outlookFor(viewOf(state))).toEqual({ lead, low: lead, high: lead });
});

test('VP in hand move the outlook by just as much, and money moves it too', () => {
  const lead = (you) => outlookFor(viewOf(position({ you }))).lead;
  expect(lead({ vp: 10 }) - lead({ vp: 0 })).toBeCloseTo(10, 1);
  expect(lead({ money: 30 })).toBeGreaterThan(lead({ money: 0 }) + 5);
});

test('the higher the rank, the lower the outlook on one deal', () => {
  const leads = [undefined, ...[3, 6, 9, 12].map((rank) => RANKS[rank - 1].twists)].map(
    (twists) =>
      outlookFor(viewOf(startGame(dealGame({ seed: 'outlook', difficulty: 'expert', twists })))).lead,
  );
  expect(leads).toEqual(leads.toSorted((a, b) => b - a));
  expect(leads[0] - leads.at(-1)).toBeGreaterThan(40);
});
