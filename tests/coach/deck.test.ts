import { expect, test } from 'vitest';
import { sampleGame } from '../../src/coach/deck';
import { cardsFitting, dealFault, DIFFICULTIES, randomFrom, viewOf } from '../../src/engine';
import { position } from '../support/arrange';
import { biasedGame } from '../support/biased';
import { every, statesOf } from './games';

test.each(DIFFICULTIES)(
  'a sampled %s deck could have been dealt, and looks the same from outside',
  (difficulty) => {
    const game = biasedGame({ seed: 'decks', difficulty });
    const random = randomFrom(difficulty);
    for (const state of every(statesOf(game), 3)) {
      const sample = sampleGame(viewOf(state), random);
      expect(viewOf(sample)).toEqual(viewOf(state));
      expect(dealFault({ ...game.setup, deal: { ...game.setup.deal, deck: sample.deck } })).toBeNull();
    }
  },
);

test('every card that fits a back gets sampled under it', () => {
  const view = viewOf(position());
  const random = randomFrom('cover');
  const drawn = new Set(Array.from({ length: 300 }, () => sampleGame(view, random).deck[0]));
  expect(drawn).toEqual(new Set(cardsFitting(view, view.backs.current).map(({ id }) => id)));
});
