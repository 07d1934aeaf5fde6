import {
  ACTIONS,
  cardOf,
  chooserOf,
  editionOf,
  must,
  randomFrom,
  seenCards,
  type GameState,
  type View,
} from '../../engine';
import { sampleGame } from '../deck';

const BITS = 5;
const POOL = 2 ** BITS;

/** 0, 16, 8, 24, 4…: however many are taken, they are spread evenly. */
function spread(index: number): number {
  let reversed = 0;
  for (let bit = 0; bit < BITS; bit++) reversed = 2 * reversed + ((index >> bit) & 1);
  return (reversed + POOL / 8) % POOL;
}

/** Orders games by the next two actions that Andrew calls. */
function callsIn(game: GameState): number {
  const next = game.round + (chooserOf(game.round + 1) === 'andrew' ? 1 : 2);
  const [first = 0, second = 0] = [next, next + 2].map((round) => {
    const card = game.deck[round - 1];
    return card ? ACTIONS.indexOf(cardOf(editionOf(game), card).action) : 0;
  });
  return first * ACTIONS.length + ((first + second) % ACTIONS.length);
}

/** The nth guess at the game that a view is of. */
export type Decks = (sample: number) => GameState;

/**
 * Which plan is best turns most on what Andrew calls next, so even a few guesses cover his calls in proportion.
 * They are the same for the same seed and face-up table, whatever the hidden cards are.
 */
export function decksFor(view: View, seed = ''): Decks {
  const random = randomFrom([seed, view.round, view.neutralDonations, seenCards(view)].join(' '));
  const games: GameState[] = [];
  return (sample) => {
    while (games.length <= sample) {
      const pool = Array.from({ length: POOL }, () => sampleGame(view, random)).sort(
        (a, b) => callsIn(a) - callsIn(b),
      );
      games.push(...pool.map((_, index) => must(pool[spread(index)], 'deck')));
    }
    return must(games[sample], 'deck');
  };
}
