/**
 * Most of what a round changes is which action Andrew calls, or is seen to be about to call. Each of these
 * measures how much better the real call is than the average one. They average zero, so taking them off the
 * targets leaves what is learnt as it is, and fewer games are enough to learn it.
 */
import { anyOf, backIn, unseenCards } from '../../src/coach/deck';
import { Evaluator, type SearchContext } from '../../src/coach/evaluation/evaluator';
import { quickRound, type QuickRound } from '../../src/coach/search/playout';
import {
  ACTIONS,
  backOf,
  cardsFitting,
  chooserOf,
  ROUNDS,
  withDeck,
  type CardBack,
  type GameState,
  type Random,
} from '../../src/engine';

/** A player who sees the call coming adapts to it, so it matters about half as much as to one who stands still. */
const STANDING_STILL = 0.5;

/** Plays the round for each of the other actions that the card could have called. */
function callSurprise(context: SearchContext, ended: GameState, real: QuickRound, random: Random): number {
  if (backIn(ended, ended.round + 1) !== 'unknown') return 0;
  const cards = cardsFitting(ended, 'unknown');
  let surprise = 0;
  for (const action of ACTIONS) {
    const calling = cards.filter((card) => card.action === action);
    if (action === real.state.turn.action || calling.length === 0) continue;
    const other = quickRound(
      context,
      withDeck(ended, ended.deck.with(ended.round, anyOf(calling, random).id)),
    );
    surprise +=
      (calling.length / cards.length) * (real.turn.value - real.luck - (other.turn.value - other.luck));
  }
  return surprise;
}

/** Judges the position before your turn under each back. Your action depended on the back, so it is left out. */
function backSurprise(context: SearchContext, { state }: QuickRound): number {
  const still = { ...state, turn: { ...state.turn, row: null } };
  const shares = new Map<CardBack | null, number>();
  for (const kind of ['normal', 'advanced'] as const) {
    const { cards, dealt } = unseenCards(state, kind);
    for (const back of dealt > 0 ? cards.map(backOf) : [])
      shares.set(back, (shares.get(back) ?? 0) + dealt / cards.length / (ROUNDS - state.round));
  }
  const real = backIn(state, state.round + 1);
  let surprise = 0;
  for (const [back, share] of shares)
    surprise += (+(back === real) - share) * new Evaluator(context, still, back).value(still);
  return STANDING_STILL * surprise;
}

/** `real` is the round that followed the one that `ended`. */
export const surpriseOf = (
  context: SearchContext,
  ended: GameState,
  real: QuickRound,
  random: Random,
): number =>
  chooserOf(real.state.round) === 'andrew'
    ? callSurprise(context, ended, real, random)
    : backSurprise(context, real);
