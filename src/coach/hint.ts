/** The coach's move, its plan for the turn, and its reason. */
import { must, type Action, type CardId, type GameState, type Move, type View } from '../engine';
import type { SearchContext } from './evaluation/evaluator';
import { newContext, type Work } from './context';
import { outlookFor, type Outlook } from './outlook';
import { assertInPlay } from './play';
import { differences, isGain, type Difference } from './reasons';
import { DONE, movesOf, type Candidate } from './search/beam';
import { rankActions, rankTurns } from './search/decide';
import { decksFor } from './search/decks';
import { afterChoice } from './search/luck';
import { bestTurn } from './search/playout';
import type { Placed } from './search/race';

export interface RankedAction {
  action: Action;
  /** The VP by which it is expected to trail the best. */
  behind: number;
}

export interface Hint {
  /** The first move of the plan. */
  move: Move;
  /** Every move up to the next that shows a card. All of them are sure to be legal in turn. */
  plan: Move[];
  /** When choosing the action: how the turn would go on if Andrew's card were `card`, which fits its back. */
  likely: { card: CardId; moves: Move[] } | null;
  /** When choosing the action: all four, best first. */
  ranking: RankedAction[] | null;
  /** The next best plan, from the same position. */
  rival: { moves: Move[]; behind: number } | null;
  /** The reason: how the plan's turn ends, against the rival's. */
  differences: Difference[];
  /** What the plan's turn gains over the table as it stands: the reason, where it gains nothing over the rival. */
  gains: Difference[];
  outlook: Outlook;
}

type Advice = Omit<Hint, 'outlook'>;

const CARDS_LOOKED_AT = 5;
const PREVIEW_WIDTH = 3;

/** Of a few guesses at the card, the one that is least lucky or unlucky for these actions. */
function typicalGame(view: View, actions: Action[]): GameState {
  const decks = decksFor(view);
  const games = Array.from({ length: CARDS_LOOKED_AT }, (_, sample) => {
    const game = decks(sample);
    return { game, oddity: Math.hypot(...actions.map((action) => afterChoice(game, action).luck)) };
  });
  return must(games.sort((a, b) => a.oddity - b.oddity)[0], 'sample').game;
}

function choiceHint(context: SearchContext, view: View, ranked: Placed<Action>[]): Advice {
  const [best, second] = [must(ranked[0], 'action'), must(ranked[1], 'action')];
  const game = typicalGame(view, [best.option, second.option]);
  const turnAfter = (action: Action) => {
    const line = bestTurn(context, afterChoice(game, action).state, PREVIEW_WIDTH);
    const moves: Move[] = [{ type: 'chooseAction', action }, ...movesOf(line)];
    return { end: line.state, moves };
  };
  const [ours, theirs] = [turnAfter(best.option), turnAfter(second.option)];
  return {
    move: must(ours.moves[0], 'move'),
    plan: ours.moves.slice(0, 1),
    likely: { card: must(ours.end.andrew.card, 'card'), moves: ours.moves.slice(1) },
    ranking: ranked.map(({ option, behind }) => ({ action: option, behind })),
    rival: { moves: theirs.moves, behind: second.behind },
    differences: differences(ours.end, theirs.end),
    gains: differences(ours.end, view).filter(isGain),
  };
}

function turnHint(view: View, ranked: Placed<Candidate>[]): Advice {
  const [best, second] = [must(ranked[0], 'plan').option, ranked[1]];
  const plan = [...movesOf(best), DONE];
  return {
    move: must(plan[0], 'move'),
    plan,
    likely: null,
    ranking: null,
    rival: second ? { moves: movesOf(second.option), behind: second.behind } : null,
    differences: second ? differences(best.state, second.option.state) : [],
    gains: differences(best.state, view).filter(isGain),
  };
}

/** The same view and effort always give the same hint. The game must not be over. */
export function hintFor(view: View, work: Work = {}): Hint {
  assertInPlay(view);
  const context = newContext();
  const advice =
    view.step === 'choice'
      ? choiceHint(context, view, rankActions(context, view, work))
      : turnHint(view, rankTurns(context, view, work));
  return { ...advice, outlook: outlookFor(view) };
}
