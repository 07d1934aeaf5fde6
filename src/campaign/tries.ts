/** One try at a chapter: its fixed table, with the cards that nobody has seen shuffled anew. */
import { unpackMoves } from '../coach/puzzles/packing';
import {
  cardOf,
  editionOf,
  randomFrom,
  ROUNDS,
  shuffled,
  startGame,
  type CardId,
  type Move,
  type Setup,
} from '../engine';
import { tableOf, type Chapter, type ChapterId } from './chapters';
import handovers from './handovers.json' with { type: 'json' };

/** The moves that were made before a short chapter begins. `tools/campaign/handovers.ts` writes them. */
const HANDOVERS: Partial<Record<ChapterId, string>> = handovers;

export const roundsPlayed = ({ rounds }: Chapter): number => ROUNDS - (rounds ?? ROUNDS);

/** Keeps the first cards, and draws the rest from all the others, so that the deck keeps its level's mix. */
function reshuffled(setup: Setup, kept: number, seed: string): CardId[] {
  const [edition, random] = [editionOf(setup), randomFrom(`try:${seed}`)];
  const seen = setup.deal.deck.slice(0, kept);
  const rest = (['normal', 'advanced'] as const).flatMap((deck) => {
    const left =
      edition.difficulty[setup.difficulty][deck] -
      seen.filter((card) => cardOf(edition, card).deck === deck).length;
    const unseen = edition.cards.filter((card) => card.deck === deck && !seen.includes(card.id));
    return shuffled(unseen, random).slice(0, left);
  });
  return [...seen, ...shuffled(rest, random).map(({ id }) => id)];
}

export interface Try {
  setup: Setup;
  /** Those already made when you take over. */
  moves: Move[];
}

export function tryAt(chapter: Chapter, seed: string, handover = HANDOVERS[chapter.id]): Try {
  const table = tableOf(chapter);
  const setup = { ...table, deal: { ...table.deal, deck: reshuffled(table, roundsPlayed(chapter), seed) } };
  return { setup, moves: chapter.rounds && handover ? unpackMoves(startGame(setup), handover).moves : [] };
}
