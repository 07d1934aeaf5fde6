import { expect, test } from 'vitest';
import { hintFor, playPar } from '../../src/coach';
import { dealGame, DONATIONS, randomFrom, viewOf } from '../../src/engine';
import { newRecord, readGame } from '../../src/records';
import { plausibleBox } from '../../tools/fit/variants';
import { statesOf } from './games';

const QUICK = { effort: 1 };

test('with A New Beginning and owners’ figures, the coach plays legal games and averages 150', () => {
  const scores = Array.from({ length: 6 }, (_, game) => {
    const seed = `box-${game}`;
    const options = { newBeginning: true };
    const setup = dealGame({ seed, difficulty: 'normal', options, figures: plausibleBox(randomFrom(seed)) });
    const { moves, you } = playPar(setup, QUICK);
    expect(moves[0].type).toBe('chooseStart');
    expect(readGame(newRecord(setup, {}, moves)).value.state.step).toBe('over');
    return you;
  });
  expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(150);
});

test('of two New Donation tiles the coach takes the one worth more, whichever space it lies on', () => {
  const setup = dealGame({ seed: 'tile', difficulty: 'normal' });
  const { moves } = playPar(setup, QUICK);
  const state = statesOf({ setup, moves })[moves.findLastIndex(({ type }) => type === 'donate')];
  const [one, other, ...neutralDonations] = DONATIONS.filter(
    (id) => ![...state.you.donations, ...state.andrew.donations].includes(id),
  );
  for (const [rich, poor] of [
    [one, other],
    [other, one],
  ]) {
    const donations = {
      [rich]: { name: 'Rich', vp: 12, per: 'once' },
      [poor]: { name: 'Poor', vp: 2, per: 'once' },
    };
    const { plan } = hintFor(viewOf({ ...state, neutralDonations, figures: { donations } }), QUICK);
    expect(plan).toContainEqual({ type: 'donate', donation: rich });
  }
});
