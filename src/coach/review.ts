/** Sets each round of a game beside the coach's, and estimates the difference by paired playouts. */
import {
  applyMove,
  copyState,
  must,
  startGame,
  viewOf,
  withDeck,
  type GameState,
  type Move,
  type Setup,
} from '../engine';
import { leadOf, type SearchContext } from './evaluation/evaluator';
import { newContext } from './context';
import { playRound, type Work } from './play';
import { differences, type Difference } from './reasons';
import { sampleOf } from './search/decide';
import { afterChoice, playOut } from './search/playout';

export interface RoundReview {
  /** 0 is the setup. */
  round: number;
  /** How many of the game's moves came before it. */
  from: number;
  yours: Move[];
  coach: Move[];
  /** The VP of lead over Andrew that your round gave up. It is negative if yours did better. */
  cost: number;
  /** A cost within this much of 0 could be the luck of the sampled decks. */
  noise: number;
  verdict: 'same' | 'close' | 'better' | 'mistake';
  /** What the coach's round has over yours. Only a mistake has any. */
  differences: Difference[];
}

export interface Review {
  rounds: RoundReview[];
  /** The mistakes that cost most, worst first. */
  worst: RoundReview[];
}

const DECKS = 16;
/** Rounds played on before the evaluation takes over. Longer playouts add more noise than they learn. */
const HORIZON = 4;
/** Student's t for 99% with `DECKS` pairs: a game has 21 rounds, and 95% would cry wolf in most games. */
const T_VALUE = 2.95;
/** Nothing smaller is worth calling a mistake, however sure. */
const LEAST_NOISE = 1;
const WORST_SHOWN = 3;

/** Where a round's moves lead, short of the `done` that ends it, and the luck of the card that a choice met. */
function outcomeOf(start: GameState, moves: readonly Move[]): { state: GameState; luck: number } {
  const state = copyState(start);
  let luck = 0;
  for (const move of moves.slice(0, -1)) {
    if (move.type === 'chooseAction') luck = afterChoice(state, move.action).luck;
    applyMove(state, move);
  }
  return { state, luck };
}

type Outcome = ReturnType<typeof outcomeOf>;

function pairedGap(context: SearchContext, coach: Outcome, yours: Outcome): { cost: number; noise: number } {
  const gaps = Array.from({ length: DECKS }, (_, sample) => {
    // Both have seen the same cards and backs, so a sample number gives both the same deck.
    const result = ({ state, luck }: Outcome) => {
      const { game, random } = sampleOf(viewOf(state), sample);
      return (
        playOut(context, { state: withDeck(state, game.deck), value: leadOf(state) }, HORIZON, random) - luck
      );
    };
    return result(coach) - result(yours);
  });
  const cost = gaps.reduce((sum, gap) => sum + gap, 0) / DECKS;
  const variance = gaps.reduce((sum, gap) => sum + (gap - cost) ** 2, 0) / (DECKS - 1);
  return { cost, noise: Math.max(LEAST_NOISE, T_VALUE * Math.sqrt(variance / DECKS)) };
}

function reviewRound(start: GameState, from: number, moves: Move[], effort?: number): RoundReview {
  const advice = playRound(copyState(start), effort);
  const sides = { round: start.round, from, yours: moves, coach: advice };
  const [coach, yours] = [outcomeOf(start, advice), outcomeOf(start, moves)];
  const standing = ({ state: { you, andrew, turn } }: Outcome) =>
    JSON.stringify([
      {
        ...you,
        projects: you.projects.map((built) => JSON.stringify(built)).sort(),
        donations: you.donations.toSorted(),
      },
      andrew,
      turn.row,
    ]);
  if (standing(coach) === standing(yours))
    return { ...sides, cost: 0, noise: 0, verdict: 'same', differences: [] };
  const { cost, noise } = pairedGap(newContext(), coach, yours);
  const verdict = Math.abs(cost) <= noise ? 'close' : cost > 0 ? 'mistake' : 'better';
  const found = verdict === 'mistake' ? differences(coach.state, yours.state) : [];
  return { ...sides, cost, noise, verdict, differences: found };
}

/** Reviews every round that the moves finish. They must be legal. */
export function reviewGame(
  game: Setup & { moves: readonly Move[] },
  { effort, progress }: Work = {},
): Review {
  const state = startGame(game);
  const rounds: RoundReview[] = [];
  let [start, from] = [copyState(state), 0];
  for (let played = 1; played <= game.moves.length; played++) {
    applyMove(state, must(game.moves[played - 1], 'move'));
    if (state.round === start.round && state.step !== 'over') continue;
    rounds.push(reviewRound(start, from, game.moves.slice(from, played), effort));
    [start, from] = [copyState(state), played];
    progress?.(played / game.moves.length);
  }
  const mistakes = rounds.filter(({ verdict }) => verdict === 'mistake');
  return { rounds, worst: mistakes.sort((a, b) => b.cost - a.cost).slice(0, WORST_SHOWN) };
}
