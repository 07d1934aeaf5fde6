/** Quick play: the narrowest search, round after round, on a sampled deck. */
import {
  ACTIONS,
  andrewActs,
  applyMove,
  cardOf,
  cardsFitting,
  cityOf,
  copyState,
  editionOf,
  eventAt,
  must,
  rowFor,
  withDeck,
  type Action,
  type AndrewCard,
  type GameEvent,
  type GameState,
  type Random,
} from '../../engine';
import { anyOf, backIn } from '../deck';
import { andrewFixedVp } from '../evaluation/features';
import type { SearchContext } from '../evaluation/evaluator';
import { DONE, type Candidate } from './beam';
import { searchTurn } from './turn';

/** About what one more donation comes to for Andrew. */
const DONATION_GUESS = 7;

/** Andrew's VP after he plays a card, give or take a constant. */
function takings(before: GameState, card: AndrewCard, action: Action): number {
  const table = copyState(before);
  const row = rowFor(table, action);
  const events: GameEvent[] = [];
  andrewActs(table, card, action, eventAt(table, row, table.progress[row]).donation, events);
  let vp = andrewFixedVp(table);
  for (const event of events) {
    if (event.type === 'andrewBuilt') vp += cityOf(editionOf(table), event.city).vp;
    if (event.type === 'andrewDonated') vp += DONATION_GUESS;
  }
  return vp;
}

/**
 * How much less this round's card gives Andrew at once than the others with its back would. It averages
 * zero, so taking it off a result removes noise and adds no bias. `before` has the card still face down.
 */
function luckOf(before: GameState, chosen: Action | null): number {
  const cards = cardsFitting(before, must(backIn(before, before.round), 'card'));
  const drawn = cardOf(editionOf(before), must(before.deck[before.round - 1], 'card'));
  const gives = (card: AndrewCard) => takings(before, card, chosen ?? card.action);
  return cards.reduce((sum, card) => sum + gives(card), 0) / cards.length - gives(drawn);
}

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

export const bestTurn = (context: SearchContext, state: GameState, width = 1): Candidate =>
  must(searchTurn(context, state, width)[0], 'line');

/** Each action's value, by `ACTIONS`, if this round's card is the one in the deck. */
export const actionValues = (context: SearchContext, state: GameState): number[] =>
  ACTIONS.map((action) => {
    const turned = afterChoice(state, action);
    return bestTurn(context, turned.state).value - turned.luck;
  });

/** The action that does best against a card guessed from its back, not the one that the deck holds. */
export function quickChoice(context: SearchContext, state: GameState, random: Random): Action {
  const guess = anyOf(cardsFitting(state, must(backIn(state, state.round), 'card')), random);
  const values = actionValues(context, withDeck(state, state.deck.with(state.round - 1, guess.id)));
  return must(ACTIONS[values.indexOf(Math.max(...values))], 'action');
}

/** The lead to expect after playing on from the end of a round for up to `rounds` more, less the luck met. */
export function playOut(
  context: SearchContext,
  from: Pick<Candidate, 'state' | 'value'>,
  rounds: number,
  random: Random,
): number {
  let line = from;
  let luck = 0;
  for (let round = 1; round <= rounds; round++) {
    let turned = afterRound(line.state);
    if (turned.state.step === 'over') break;
    if (turned.state.step === 'choice') {
      if (round === rounds) return Math.max(...actionValues(context, turned.state)) - luck;
      turned = afterChoice(turned.state, quickChoice(context, turned.state, random));
    }
    luck += turned.luck;
    line = bestTurn(context, turned.state);
  }
  return line.value - luck;
}
