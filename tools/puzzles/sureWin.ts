/** Searches the last rounds for a way to win against every card that Andrew could turn. */
import { unseenCards } from '../../src/coach/deck';
import { leadOf, type SearchContext } from '../../src/coach/evaluation/evaluator';
import { DONE, movesOf } from '../../src/coach/search/beam';
import { bestTurn } from '../../src/coach/search/playout';
import { variedTurns } from '../../src/coach/search/turn';
import {
  ACTIONS,
  applyMove,
  must,
  ROUNDS,
  seenCards,
  viewOf,
  withDeck,
  type CardId,
  type GameState,
  type Move,
  type Table,
} from '../../src/engine';

type Deck = readonly CardId[];

/** A play's worst case: its final lead, and the moves and the deck that give it. */
export interface Line {
  lead: number;
  moves: Move[];
  deck: Deck;
}

const TURN_WIDTH = 3;
const PLANS = 2;
const LAST_ROUND_WIDTHS = [1, 6];

const backsOf = (state: GameState) => JSON.stringify(viewOf(state).backs);

/** Every deck that fits what the player can see. */
export function possibleDecks(state: GameState): Deck[] {
  const unseen = (['normal', 'advanced'] as const).map((kind) => unseenCards(state, kind));
  function completed(deck: Deck): Deck[] {
    if (deck.length === ROUNDS) return [deck];
    return unseen.flatMap(({ cards, dealt }) => {
      const free = cards.filter(({ id }) => !deck.includes(id));
      return cards.length - free.length < dealt ? free.flatMap(({ id }) => completed([...deck, id])) : [];
    });
  }
  return completed(seenCards(state)).filter((deck) => backsOf({ ...state, deck }) === backsOf(state));
}

/**
 * The play with the best worst case, over decks that all look alike so far. One move serves them all, so no hidden
 * card is used. It stops short once the lead is known to be at most `floor`, or at least `ceiling`.
 */
function bestLine(context: SearchContext, table: Table, decks: Deck[], floor: number, ceiling: number): Line {
  const state = withDeck(table, must(decks[0], 'deck'));
  let best: Line = { lead: -Infinity, moves: [], deck: state.deck };
  for (const line of linesFrom(context, state, decks, () => Math.max(floor, best.lead), ceiling)) {
    if (line.lead > best.lead) best = line;
    if (best.lead >= ceiling) break;
  }
  return best;
}

function* linesFrom(
  context: SearchContext,
  state: GameState,
  decks: Deck[],
  floor: () => number,
  ceiling: number,
): Generator<Line> {
  if (state.round === ROUNDS) {
    for (const width of LAST_ROUND_WIDTHS) {
      const turn = bestTurn(context, state, width);
      yield { lead: leadOf(turn.state), moves: [...movesOf(turn), DONE], deck: state.deck };
    }
  } else if (state.step === 'choice') {
    for (const action of ACTIONS)
      yield worstCase(context, state, { type: 'chooseAction', action }, decks, floor(), ceiling);
  } else {
    for (const turn of variedTurns(context, state, TURN_WIDTH, PLANS)) {
      const line = worstCase(context, turn.state, DONE, decks, floor(), ceiling);
      yield { ...line, moves: [...movesOf(turn), ...line.moves] };
    }
  }
}

/** After a move that shows something of the deck, whichever sight is worst for you. */
function worstCase(
  context: SearchContext,
  table: Table,
  move: Move,
  decks: Deck[],
  floor: number,
  ceiling: number,
): Line {
  const sights = new Map<string, { state: GameState; decks: Deck[] }>();
  for (const deck of decks) {
    const state = withDeck(table, deck);
    applyMove(state, move);
    const sight = `${state.andrew.card} ${backsOf(state)}`;
    sights.set(sight, { state, decks: [...(sights.get(sight)?.decks ?? []), deck] });
  }
  let worst: Line = { lead: Infinity, moves: [], deck: [] };
  // Where he has scored most is likeliest to be worst, and to end the search.
  for (const sight of [...sights.values()].sort((a, b) => leadOf(a.state) - leadOf(b.state))) {
    const line = bestLine(context, sight.state, sight.decks, floor, Math.min(ceiling, worst.lead));
    if (line.lead < worst.lead) worst = line;
    if (worst.lead <= floor) break;
  }
  return { ...worst, moves: [move, ...worst.moves] };
}

/** A play that wins on every deck, shown on the deck where it wins by least. None is given if that is over `most`. */
export function narrowSureWin(context: SearchContext, state: GameState, most: number): Line | undefined {
  const line = bestLine(context, state, possibleDecks(state), 0, most + 1);
  return line.lead > 0 && line.lead <= most ? line : undefined;
}
