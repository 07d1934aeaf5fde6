/** What a player can work out about Andrew's deck, and decks that agree with it. */
import {
  backOf,
  cardOf,
  cardsFitting,
  editionOf,
  must,
  ROUNDS,
  seenCards,
  shuffled,
  withDeck,
  type AndrewCard,
  type CardBack,
  type CardId,
  type GameState,
  type Random,
  type Table,
  type View,
} from '../engine';

/** The back of a round's card in a sampled deck. */
export function backIn(state: GameState, round: number): CardBack | null {
  const card = state.deck[round - 1];
  return card ? backOf(cardOf(editionOf(state), card)) : null;
}

export const anyOf = <T>(items: readonly T[], random: Random): T => must(items[random(items.length)], 'item');

/** The cards of one kind not yet seen, and how many of them the deck still holds. */
export function unseenCards(table: Table, kind: AndrewCard['deck']): { cards: AndrewCard[]; dealt: number } {
  const edition = editionOf(table);
  const seen = seenCards(table);
  const all = edition.cards.filter((card) => card.deck === kind);
  const cards = all.filter((card) => !seen.includes(card.id));
  return { cards, dealt: edition.difficulty[table.difficulty][kind] - (all.length - cards.length) };
}

/** One of the games that the view could be of, each as likely as the next. */
export function sampleGame(view: View, random: Random): GameState {
  const deck: CardId[] = seenCards(view);
  const { current, next } = view.backs;
  for (const back of [view.andrew.card ? null : current, next]) {
    if (!back || deck.length === ROUNDS) continue;
    const fitting = cardsFitting(view, back).filter((card) => !deck.includes(card.id));
    deck.push(anyOf(fitting, random).id);
  }
  const rest = (['normal', 'advanced'] as const).flatMap((kind) => {
    const { cards, dealt } = unseenCards(view, kind);
    const free = cards.filter((card) => !deck.includes(card.id));
    return shuffled(free, random).slice(0, dealt - (cards.length - free.length));
  });
  return withDeck(view, [...deck, ...shuffled(rest, random).map((card) => card.id)]);
}
