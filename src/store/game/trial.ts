/** A copy of a position to play on. Andrew's cards in it are stand-ins, drawn from what the player can see. */
import { sampleGame } from '../../coach/deck';
import {
  backIn,
  backOf,
  cardsToCome,
  must,
  randomFrom,
  seenCards,
  viewOf,
  type AndrewCard,
  type CardId,
  type View,
} from '../../engine';
import { newRecord, type GameRecord } from '../../records';
import { framesOf, lastFrame, settled } from './frames';
import { createGameStore, type GameStore } from './inPlay';
import { keepPlan, type KeptPlan } from './keptPlan';
import { NO_TRAIL } from './trail';

export interface Trial {
  /** A store of its own, so that nothing is saved and the real game is left as it is. */
  game: ReturnType<typeof createGameStore>;
  /** The first round whose card is a stand-in. */
  standInsFrom: number;
  /** The first round whose card's back is one too. */
  backsFrom: number;
  /** The cards that he could hold in place of the stand-in that lies face up. None if no stand-in does. */
  alternatives(): AndrewCard[];
  /** Puts one of those in its place, or else one at random. What you did since is kept for as long as it is legal. */
  swapCard(card?: CardId): void;
  plan(): KeptPlan;
}

/** The view as it would be once some more cards had turned. It shows a back only where the real table does. */
function afterTurning(view: View, turned: readonly CardId[]): View {
  const card = turned.at(-1);
  if (!card) return view;
  const filed = [...seenCards(view), ...turned.slice(0, -1)].map((each) => ({ card: each, pile: 0 }));
  const backs = { current: null, next: backIn(view, filed.length + 2) };
  return { ...view, andrew: { ...view.andrew, filed, card }, backs };
}

/** The cards that could turn after `turned`: they fit their own back, and leave a card for the back after it. */
function cardsAfter(view: View, turned: readonly CardId[]): AndrewCard[] {
  const round = seenCards(view).length + turned.length + 1;
  const fitting = (cards: readonly CardId[], back = backIn(view, round)) =>
    cardsToCome(afterTurning(view, cards)).filter((card) => !back || backOf(card) === back);
  const nextBack = backIn(view, round + 1);
  return fitting(turned).filter(({ id }) => !nextBack || fitting([...turned, id], nextBack).length > 0);
}

/** Only the record's table, moves and backs are read. Two games that look alike give the same trial. */
export function startTrial(real: GameRecord): Trial {
  const view = viewOf(lastFrame(settled(framesOf(real))).state);
  const seen = seenCards(view).length;
  const random = randomFrom(['trial', view.round, view.neutralDonations, seenCards(view)].join(' '));
  const recordWith = (turned: readonly CardId[], { moves }: GameRecord) => {
    const deck = [...sampleGame(afterTurning(view, turned), random).deck];
    return newRecord({ ...real, deal: { ...real.deal, deck } }, {}, moves);
  };

  const game = createGameStore();
  game.getState().load(recordWith([], real), { fixed: true });
  const floor = game.getState().frames.length;
  game.setState({ floor });
  const standInsTurned = (now: GameStore = game.getState()) =>
    now.view ? seenCards(now.view).slice(seen) : [];

  function alternatives(): AndrewCard[] {
    const [turned, faceUp] = [standInsTurned(), game.getState().view?.andrew.card];
    if (turned.length === 0 || !faceUp) return [];
    return cardsAfter(view, turned.slice(0, -1)).filter(({ id }) => id !== faceUp);
  }

  function swapCard(picked?: CardId): void {
    const cards = alternatives();
    const card = picked ? cards.find(({ id }) => id === picked) : cards[random(Math.max(1, cards.length))];
    if (!card) return;
    const earlier = standInsTurned().slice(0, -1);
    const { view: was, undone: ahead, undo, redo, load } = game.getState();
    while (standInsTurned().length > earlier.length) undo(true);

    const { record, joined, undone } = game.getState();
    if (!record) return;
    load(recordWith([...earlier, card.id], record), { trail: { ...NO_TRAIL, joined, undone } });
    game.setState({ floor });
    const freshFrom = game.getState().frames.length;
    redo();
    // Another card can call another action, in which the same moves would mean something else.
    const sameAction = game.getState().view?.turn.action === was?.turn.action;
    for (let left = undone.length - ahead.length - 1; sameAction && left > 0; left--) redo();
    game.setState({ freshFrom, undone: [] });
  }

  const plan = () => keepPlan(must(game.getState().record, 'trial'), floor - 1);
  return { game, standInsFrom: seen + 1, backsFrom: view.round + 2, alternatives, swapCard, plan };
}
