import { cardOf, editionOf } from './edition';
import type { AndrewCard } from './edition/figures';
import { ROUNDS, type Action, type CardId } from './ids';
import type { Move } from './moves';
import type { GameState, Table } from './state';

/** A normal card's back shows its action; an advanced card's shows "?". */
export type CardBack = Action | 'unknown';

/** What the player may know: the table, and the backs of two cards. It never holds the deck. */
export interface View extends Table {
  deck?: never;
  /** This round's card, and the top of the deck. */
  backs: { current: CardBack | null; next: CardBack | null };
}

export const backOf = (card: AndrewCard): CardBack => (card.deck === 'normal' ? card.action : 'unknown');

export function viewOf({ deck, ...table }: GameState): View {
  const back = (round: number) => {
    const card = table.step === 'over' ? undefined : deck[round - 1];
    return card ? backOf(cardOf(editionOf(table), card)) : null;
  };
  return { ...table, backs: { current: back(table.round), next: back(table.round + 1) } };
}

/** The cards that have been face up, in order. */
export function seenCards({ andrew }: Table): CardId[] {
  const seen = andrew.filed.map(({ card }) => card);
  return andrew.card ? [...seen, andrew.card] : seen;
}

/** The cards that could lie under a back. */
export function cardsFitting(table: Table, back: CardBack): AndrewCard[] {
  const seen = seenCards(table);
  return editionOf(table).cards.filter((card) => backOf(card) === back && !seen.includes(card.id));
}

/** Whether a move turns a card or shows a new back, which plain undo cannot take back. */
export const reveals = (table: Table, move: Move): boolean =>
  move.type === 'chooseAction' ||
  (move.type === 'done' && table.step === 'activation' && table.round < ROUNDS);
