/** The luck of Andrew's card: what it gives him at once, against the other cards with its back. */
import {
  andrewActs,
  applyMove,
  cardOf,
  cardsFitting,
  cityOf,
  copyState,
  DONATION_LIMIT,
  donationCount,
  donationRule,
  editionOf,
  eventAt,
  must,
  ROUNDS,
  rowFor,
  withDeck,
  yourSheetOf,
  type Action,
  type AndrewCard,
  type DonationId,
  type GameEvent,
  type GameState,
} from '../../engine';
import { backIn } from '../deck';
import { andrewFixedVp } from '../evaluation/andrewFeatures';
import { ANDREW_GIFT_GROWTH } from '../evaluation/donationFeatures';
import { DONE } from './beam';

/** About what a donation that is paid for comes to for Andrew. */
const WELFARE_GUESS = 2;

function donationGuess(table: GameState, donation: DonationId): number {
  const edition = editionOf(table);
  const { per, vp } = donationRule(edition, donation);
  if (per === 'payments') return WELFARE_GUESS;
  const growth = per === 'once' ? 0 : ANDREW_GIFT_GROWTH * (1 - table.round / ROUNDS);
  return Math.min(DONATION_LIMIT, vp * donationCount(edition, yourSheetOf(table), donation) + growth);
}

/** Andrew's VP after he plays a card, give or take a constant. */
function takings(before: GameState, card: AndrewCard, action: Action): number {
  const table = copyState(before);
  const row = rowFor(table, action);
  const events: GameEvent[] = [];
  andrewActs(table, card, action, eventAt(table, row, table.progress[row]).donation, events);
  let vp = andrewFixedVp(table);
  for (const event of events) {
    if (event.type === 'andrewBuilt') vp += cityOf(editionOf(table), event.city).vp;
    if (event.type === 'andrewDonated') vp += donationGuess(table, event.donation);
  }
  return vp;
}

/** It averages zero, so taking it off a result removes noise and adds no bias. `before` has the card face down. */
function luckOf(before: GameState, chosen: Action | null): number {
  const cards = cardsFitting(before, must(backIn(before, before.round), 'card'));
  const drawn = cardOf(editionOf(before), must(before.deck[before.round - 1], 'card'));
  const gives = (card: AndrewCard) => takings(before, card, chosen ?? card.action);
  return cards.reduce((sum, card) => sum + gives(card), 0) / cards.length - gives(drawn);
}

/** A position just after a card may have been turned. Luck is positive when it favours you. */
export interface Turned {
  state: GameState;
  luck: number;
}

export function afterChoice(before: GameState, action: Action): Turned {
  const state = copyState(before);
  applyMove(state, { type: 'chooseAction', action });
  return { state, luck: luckOf(before, action) };
}

/** Ends the round. If the next is Andrew's to choose, he takes his turn. */
export function afterRound(ended: GameState): Turned {
  const state = copyState(ended);
  applyMove(state, DONE);
  if (state.step !== 'event') return { state, luck: 0 };
  // The new round as it was before he acted.
  const before = withDeck(
    {
      ...state,
      supply: ended.supply,
      sites: ended.sites,
      andrew: { ...ended.andrew, card: null, slide: 0, filed: state.andrew.filed },
    },
    state.deck,
  );
  return { state, luck: luckOf(before, null) };
}
