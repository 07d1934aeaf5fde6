/** Quick play: a narrow search, round after round, on a sampled deck. */
import { ACTIONS, must, ROUNDS, withDeck, type Action, type GameState } from '../../engine';
import { backIn } from '../deck';
import { Evaluator, type SearchContext } from '../evaluation/evaluator';
import type { Candidate, Ending } from './beam';
import { afterChoice, afterRound, type Turned } from './luck';
import { searchTurn } from './turn';

export const bestTurn = (context: SearchContext, state: GameState, width = 1): Candidate =>
  must(searchTurn(context, state, width)[0], 'turn');

export const endingOf = (context: SearchContext, state: GameState): Ending => ({
  state,
  value: new Evaluator(context, state, backIn(state, state.round + 1)).value(state),
});

/** The actions that came within a margin of the best when a Timeline like this one was first met. */
export class Shortlists {
  readonly known = new Map<string, Action[]>();

  constructor(readonly margin: number) {}
}

export interface QuickRound extends Turned {
  turn: Candidate;
}

const worthOf = ({ turn, luck }: QuickRound) => turn.value - luck;

/**
 * The next round, after one that `ended`. Each action that you could choose is tried against the deck's own
 * card, with that card's luck taken off, so that the choice gains next to nothing from having seen it.
 */
export function quickRound(context: SearchContext, ended: GameState, shortlists?: Shortlists): QuickRound {
  const played = ({ state, luck }: Turned) => ({ state, luck, turn: bestTurn(context, state) });
  const next = afterRound(ended);
  if (next.state.step !== 'choice') return played(next);
  const key = Object.values(next.state.progress).join();
  const known = shortlists?.known.get(key);
  const rounds = (known ?? ACTIONS).map((action) => played(afterChoice(next.state, action)));
  const best = rounds.reduce((leader, other) => (worthOf(other) > worthOf(leader) ? other : leader));
  if (shortlists && !known) {
    const near = rounds.map((round) => worthOf(best) - worthOf(round) < shortlists.margin);
    shortlists.known.set(
      key,
      ACTIONS.filter((_, index) => near[index]),
    );
  }
  return best;
}

/** One sampled game, played on as far as it is asked about. */
export class Playout {
  private readonly leads: number[];

  /** `luck` is that of a card already met. `shortlists` are for the next round, and for those after it. */
  constructor(
    private readonly context: SearchContext,
    private ending: Ending,
    private luck = 0,
    private readonly shortlists?: readonly [Shortlists, Shortlists],
  ) {
    this.leads = [ending.value - luck];
  }

  /** The lead expected after this many more rounds, less the luck met on the way. */
  leadAfter(rounds: number): number {
    const { leads } = this;
    while (leads.length <= rounds && this.ending.state.round < ROUNDS) {
      const round = quickRound(this.context, this.ending.state, this.shortlists?.[leads.length > 1 ? 1 : 0]);
      this.ending = round.turn;
      this.luck += round.luck;
      leads.push(round.turn.value - this.luck);
    }
    return must(leads[Math.min(rounds, leads.length - 1)], 'round');
  }
}

type Lists = ConstructorParameters<typeof Playout>[3];

export const turnPlayout = (
  context: SearchContext,
  { state, value }: Ending,
  game: GameState,
  lists?: Lists,
): Playout => new Playout(context, { state: withDeck(state, game.deck), value }, 0, lists);

/** The narrowest search misses more in some actions than in others, so the first turn gets a wider one. */
export function actionPlayout(
  context: SearchContext,
  action: Action,
  game: GameState,
  lists?: Lists,
): Playout {
  const { state, luck } = afterChoice(game, action);
  return new Playout(context, bestTurn(context, state, 2), luck, lists);
}
