/** Quick play: a narrow search, round after round, on a sampled deck. */
import {
  ACTIONS,
  applyMove,
  checkMove,
  copyState,
  must,
  ROUNDS,
  withDeck,
  type Action,
  type GameState,
  type Move,
} from '../../engine';
import { backIn } from '../deck';
import type { SearchContext } from '../evaluation/evaluator';
import { movesOf, type Candidate, type Ending } from './beam';
import { afterChoice, afterRound, type Turned } from './luck';
import { evaluatorFor, searchTurn } from './turn';

export const bestTurn = (context: SearchContext, state: GameState, width = 1): Candidate =>
  must(searchTurn(context, state, width)[0], 'turn');

export const endingOf = (context: SearchContext, state: GameState): Ending => ({
  state,
  value: evaluatorFor(context, state).value(state),
});

export interface QuickRound extends Turned {
  turn: Ending;
}

const worthOf = ({ turn, luck }: QuickRound) => turn.value - luck;
const bestOf = <R extends QuickRound>(rounds: R[]) =>
  rounds.reduce((best, other) => (worthOf(other) > worthOf(best) ? other : best));

/**
 * The next round, after one that `ended`. Each action that you could choose is tried against the deck's own
 * card, with that card's luck taken off, so that the choice gains next to nothing from having seen it.
 */
export function quickRound(context: SearchContext, ended: GameState): QuickRound {
  const next = afterRound(ended);
  const starts =
    next.state.step === 'choice' ? ACTIONS.map((action) => afterChoice(next.state, action)) : [next];
  return bestOf(starts.map(({ state, luck }) => ({ state, luck, turn: bestTurn(context, state) })));
}

/**
 * What the playouts of one option have found. Decks that agree in Andrew's calls seldom call for different
 * turns, so a turn is searched once and then played again for as long as it is legal.
 */
class Findings {
  /** The turn that led here. */
  moves: readonly Move[] = [];
  /** What followed it, by the action and the next card's back. */
  readonly after = new Map<string, Findings>();
  /** The actions worth trying next, once all four have been. */
  shortlist: readonly Action[] = ACTIONS;
}

/** An action this many VP behind the best is not tried again. */
const SHORTLIST_MARGIN = 3;
/** Playing a known turn takes about as long as judging this many positions. */
const REPLAY_COST = 7;

function replayed(context: SearchContext, start: GameState, moves: readonly Move[]): Ending | null {
  const state = copyState(start);
  for (const move of moves) {
    if (checkMove(state, move)) return null;
    applyMove(state, move);
  }
  context.judged += REPLAY_COST;
  return endingOf(context, state);
}

function turnAfter(context: SearchContext, { state, luck }: Turned, findings: Findings, width = 1) {
  const key = `${state.turn.action} ${backIn(state, state.round + 1)}`;
  const known = findings.after.get(key);
  const again = known && replayed(context, state, known.moves);
  if (known && again) return { state, luck, turn: again, found: known };
  const turn = bestTurn(context, state, width);
  const found = new Findings();
  found.moves = movesOf(turn);
  if (!known) findings.after.set(key, found);
  return { state, luck, turn, found };
}

/** One sampled game, played on as far as it is asked about. */
export class Playout {
  private readonly leads: number[];

  /** `luck` is that of a card already met. */
  constructor(
    private readonly context: SearchContext,
    private ending: Ending,
    private findings: Findings,
    private luck = 0,
  ) {
    this.leads = [ending.value - luck];
  }

  private nextRound() {
    const { context, findings } = this;
    const next = afterRound(this.ending.state);
    if (next.state.step !== 'choice') return turnAfter(context, next, findings);
    const { shortlist } = findings;
    const rounds = shortlist.map((action) => turnAfter(context, afterChoice(next.state, action), findings));
    const best = bestOf(rounds);
    const near = rounds.map((round) => worthOf(best) - worthOf(round) < SHORTLIST_MARGIN);
    if (shortlist === ACTIONS) findings.shortlist = ACTIONS.filter((_, index) => near[index]);
    return best;
  }

  /** The lead expected after this many more rounds, less the luck met on the way. */
  leadAfter(rounds: number): number {
    const { leads } = this;
    while (leads.length <= rounds && this.ending.state.round < ROUNDS) {
      const { turn, luck, found } = this.nextRound();
      this.ending = turn;
      this.findings = found;
      this.luck += luck;
      leads.push(turn.value - this.luck);
    }
    return must(leads[Math.min(rounds, leads.length - 1)], 'round');
  }
}

/** Begins one option's playout of a sampled game. */
export type Playouts = (game: GameState) => Playout;

export function turnPlayouts(context: SearchContext, { state, value }: Ending): Playouts {
  const findings = new Findings();
  return ({ deck }) => new Playout(context, { state: withDeck(state, deck), value }, findings);
}

/** The narrowest search misses more in some actions than in others, so the first turn gets a wider one. */
const FIRST_TURN_WIDTH = 3;

export function actionPlayouts(context: SearchContext, action: Action): Playouts {
  const findings = new Findings();
  return (game) => {
    const { turn, luck, found } = turnAfter(context, afterChoice(game, action), findings, FIRST_TURN_WIDTH);
    return new Playout(context, turn, found, luck);
  };
}
