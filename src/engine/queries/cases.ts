/** The next round, played by the rules on a copy. Every forecast is read from such cases, so none can differ from play. */
import { withDeck } from '../copy';
import { cardOf, editionOf } from '../edition';
import type { AndrewCard } from '../edition/figures';
import type { GameEvent } from '../events';
import { ACTIONS, must, ROUNDS, type Action } from '../ids';
import { chooserOf } from '../round/flow';
import type { TimelineEvent } from '../round/timeline';
import { applyMove } from '../rulebook';
import type { GameState, Table } from '../state';
import { cardsFitting, seenCards, type CardBack, type View } from '../view';

/** The backs on show. A table rebuilt from a score sheet has none. */
export const backsOf = (table: Table): View['backs'] =>
  (table as Partial<View>).backs ?? { current: null, next: null };

/** The first round whose action is still to be chosen. */
export const openRound = ({ round, step }: Table): number => (step === 'choice' ? round : round + 1);

/** The back of a round's card, if it is on show. */
export function backIn(table: Table, round: number): CardBack | null {
  const { current, next } = backsOf(table);
  return [current, next][round - table.round] ?? null;
}

/** The cards that could still be turned in this game: a deck holds only so many of each kind. */
export function cardsToCome(table: Table): AndrewCard[] {
  const edition = editionOf(table);
  const seen = seenCards(table);
  const mix = edition.difficulty[table.difficulty];
  const left = (deck: AndrewCard['deck']) =>
    mix[deck] - seen.filter((id) => cardOf(edition, id).deck === deck).length;
  return edition.cards.filter(({ id, deck }) => !seen.includes(id) && left(deck) > 0);
}

/** The actions that a round still to begin could have, for all that the table shows. */
export function actionsIn(table: Table, round: number): readonly Action[] {
  if (chooserOf(round) === 'you') return ACTIONS;
  const back = backIn(table, round);
  const cards = back ? cardsFitting(table, back) : cardsToCome(table);
  return ACTIONS.filter((action) => cards.some((card) => card.action === action));
}

/** An action, with the Timeline space that it brings. */
export interface Call {
  round: number;
  action: Action;
  row: Action;
  /** The space's place in its row, from 0. */
  index: number;
  event: TimelineEvent;
}

export interface Case {
  call: Call;
  /** At the event, just after Andrew's turn. */
  state: GameState;
}

function cardCalling(table: Table, action: Action): AndrewCard {
  const { cards } = editionOf(table);
  return must(cards.find((card) => card.action === action) ?? cards[0], 'card');
}

/**
 * Ends the round in play, and begins the open one with `action`. In a round of Andrew's, `card` must call that action.
 * Without a card, any stands in, which is enough to read the Timeline.
 */
export function playOpenRound(
  table: Table,
  action: Action,
  card = cardCalling(table, action),
  events?: GameEvent[],
): Case {
  const state = withDeck(table, Array<string>(ROUNDS).fill(card.id));
  if (table.step !== 'choice') {
    state.step = 'activation';
    applyMove(state, { type: 'done' }, events);
  }
  if (state.step === 'choice') applyMove(state, { type: 'chooseAction', action }, events);
  const { round, progress, turn } = state;
  const row = must(turn.row, 'row');
  const event = { income: turn.income, donation: turn.donation };
  return { call: { round, action, row, index: progress[row], event }, state };
}

/** The open round's event with that action, as if Andrew did nothing: what his card will do is not yet known. */
export function eventFor(table: Table, action: Action): Case {
  const { call, state } = playOpenRound(table, action);
  const { round, step, turn, progress } = state;
  return { call, state: withDeck({ ...table, round, step, turn, progress }, []) };
}
