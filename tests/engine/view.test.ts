import { expect, test } from 'vitest';
import { cardsFitting, reveals, seenCards, viewOf } from '../../src/engine';
import {
  choose,
  DONE,
  endRound,
  inActivation,
  inDepartments,
  newGame,
  play,
  position,
} from '../support/arrange';

test("a normal card's back shows its ringed action, and an advanced card's shows a question mark", () => {
  expect(viewOf(position({ cards: ['N16', 'A16'] })).backs).toEqual({ current: 'research', next: 'unknown' });
});

test('during setup only the top of the deck shows, and in round 20 there is no next card', () => {
  expect(viewOf({ ...newGame(), deck: ['N06', 'N01'] }).backs).toEqual({ current: null, next: 'management' });
  expect(viewOf(position({ round: 20 })).backs.next).toBeNull();
  expect(viewOf(position({ round: 20, step: 'over' })).backs).toEqual({ current: null, next: null });
});

test('a view holds no deck', () => {
  expect(viewOf(position())).not.toHaveProperty('deck');
});

test('the cards seen are those filed and the one face up, and they no longer fit a back', () => {
  const state = endRound(play(position({ cards: ['N01', 'N03'] }), choose('hr')));
  expect(seenCards(state)).toEqual(['N01', 'N03']);
  expect(cardsFitting(state, 'hr').map(({ id }) => id)).toEqual(['N02', 'N04', 'N05']);
  expect(cardsFitting(state, 'unknown')).toHaveLength(20);
});

test('choosing an action reveals a card, and so does ending any round but the last', () => {
  expect(reveals(position(), choose('hr'))).toBe(true);
  expect([0, 19, 20].map((round) => reveals(inActivation({ round }), DONE))).toEqual([true, true, false]);
  expect(reveals(inDepartments('hr'), DONE)).toBe(false);
});
