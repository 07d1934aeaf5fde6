/** Grades each round of a game, with the luck of Andrew's card apart, and follows the outlook. */
import {
  applyMove,
  copyState,
  must,
  ROUNDS,
  startGame,
  viewOf,
  withDeck,
  type GameState,
  type Move,
} from '../engine';
import { replayChecked, type Played } from '../records/replay';
import { newContext, type Work } from './context';
import type { SearchContext } from './evaluation/evaluator';
import { gradeWithPlayouts, type Grade } from './grade';
import { mistakeFrom } from './lessons/fixing';
import type { ReviewedRound } from './lessons/mistakes';
import { outlookFor, outlookFrom, type Outlook } from './outlook';
import { decksFor } from './search/decks';
import { bestTurn, endingOf } from './search/playout';

export type RoundReview = Grade & ReviewedRound;

export interface Review {
  /** Before your first move. */
  opening: Outlook;
  rounds: RoundReview[];
}

export interface Reviewing extends Work {
  /** Earlier rounds are left out. A round is graded the same whatever was graded before it. */
  firstRound?: number;
  /** Called with each round as soon as it is graded. */
  onRound?: (round: RoundReview) => void;
}

const CARDS_COMPARED = 12;

/** `before` is the last position with the card face down, and `move` turns it. */
function cardLuck(context: SearchContext, before: GameState, move: Move): number {
  const decks = decksFor(viewOf(before), 'luck');
  const valueWith = ({ deck }: GameState) => {
    const state = withDeck(before, deck);
    applyMove(state, move);
    return bestTurn(context, state).value;
  };
  const values = Array.from({ length: CARDS_COMPARED }, (_, sample) => valueWith(decks(sample)));
  return valueWith(before) - values.reduce((sum, value) => sum + value) / CARDS_COMPARED;
}

/** Reviews every round that the moves finish, but none begun before the player took over. They must be legal. */
export function reviewGame(
  game: Played & { takenOverAt?: number },
  { progress, onRound, firstRound = 0, ...work }: Reviewing = {},
): Review {
  const befores: GameState[] = [];
  const { state: last, moves } = replayChecked(game, (state, move) => {
    befores.push(copyState(state));
    applyMove(state, move);
    return state;
  });
  const before = (index: number) => must(befores[index], 'position');
  const rounds: RoundReview[] = [];
  const count = last.step === 'over' ? ROUNDS + 1 : last.round;
  for (let round = firstRound; round < count; round++) {
    const from = befores.findIndex((state) => state.round === round);
    if (from < (game.takenOverAt ?? 0)) continue;
    const context = newContext();
    const end = befores.findLastIndex((state) => state.round === round);
    const played = moves.slice(from, end + 1);
    // Andrew's own rounds begin with his card turned by the move before.
    const turning = from + played.findIndex(({ type }) => type === 'chooseAction');
    const { grade, turn } = gradeWithPlayouts(before(from), played, work);
    const review = {
      round,
      from,
      ...grade,
      mistake: mistakeFrom(grade, turn, from),
      luck: round === 0 ? 0 : cardLuck(context, before(turning), must(moves[turning], 'move')),
      outlook: outlookFrom(before(end), endingOf(context, before(end)).value),
    };
    rounds.push(review);
    onRound?.(review);
    progress?.((round + 1) / count);
  }
  return {
    opening: outlookFor(viewOf(startGame(game))),
    rounds,
  };
}
