/** Grades a turn against the coach's, and lays its cost on the decisions that made it. */
import { applyMove, copyState, moveKey, viewOf, type GameState, type Move, type Table } from '../engine';
import { DEFAULT_EFFORT, newContext, type Work } from './context';
import { decisionIn, decisionKey, stretchesOf, type Decision } from './decisions';
import type { SearchContext } from './evaluation/evaluator';
import { actionTrials, decksNeeded, gapOn, turnTrials, type Gap, type Trials } from './gaps';
import { endsRound } from './lessons/changes';
import { planFor, playRound } from './play';
import { differences, type Difference } from './reasons';
import { DONE, movesOf, type Ending } from './search/beam';
import { widthFor } from './search/decide';
import { decksFor } from './search/decks';
import { bestTurn, endingOf } from './search/playout';

export type Verdict = 'same' | 'close' | 'better' | 'mistake';

/** One decision's share of a turn's cost: what it lost, had the coach played the rest. */
export interface Blame extends Gap {
  decision: Decision;
  /** How many of your moves came before it. */
  at: number;
  /** Your moves that made it. There are none if you passed it up. */
  yours: Move[];
  /** How the coach would have finished the round from there. */
  instead: Move[];
}

export interface Grade extends Gap {
  yours: Move[];
  /** The coach's moves from the same position, to the end of the round. */
  coach: Move[];
  verdict: Verdict;
  /** The decisions that made a difference, costliest first. Their costs add up to `cost`. */
  blame: Blame[];
  /** What the coach's round has over yours. Only a mistake has any. */
  differences: Difference[];
}

export interface Grading extends Omit<Work, 'progress'> {
  /** Moves to grade against in place of the coach's own, such as a puzzle's answer. The coach finishes them. */
  against?: readonly Move[];
}

/** One way to finish the turn, and how it does on each sampled deck. */
interface Finish extends Ending {
  trials: Trials;
}

/** The part of a round that follows its action, with the playouts that graded it. */
export interface GradedTurn extends Gap {
  context: SearchContext;
  /** Andrew's card is face up here. */
  start: GameState;
  yours: Move[];
  /** Better ways to play it: the coach's own, then those in which it takes over from you. */
  rivals: [Move[], ...Move[][]];
  played: Ending;
  best: Ending;
  blame: Blame[];
  /** What ending the turn here gains on yours, on the same decks. It stops early if that is far below `target`. */
  recoveredBy(end: GameState, target: number): number;
}

/** Endings that the evaluation puts this close are not told apart, which spares playing them out. */
const ALIKE = 0.4;
const SAME = 1e-6;
/** The decks on which a turn must show half of its target, to be played on the rest. */
const FIRST_DECKS = 4;

/** Where moves lead, short of any `done` that ends the round. */
function reach(start: GameState, moves: readonly Move[]): { state: GameState; ended: boolean } {
  const state = copyState(start);
  for (const move of moves) {
    if (endsRound(state, move)) return { state, ended: true };
    applyMove(state, move);
  }
  return { state, ended: false };
}

function finished(start: GameState, moves: readonly Move[], work: Grading): Move[] {
  const { state, ended } = reach(start, moves);
  return ended ? [...moves] : [...moves, ...playRound(state, work)];
}

const sameMoves = (some: readonly Move[], others: readonly Move[]) =>
  some.every((move, index) => others[index] && moveKey(move) === moveKey(others[index]));

/** The decks that grade a choice are not those that the coach made its own with, or it would flatter itself. */
const freshDecks = (state: GameState, { seed = '' }: Grading) => decksFor(viewOf(state), `${seed} grade`);

/** Both actions meet the same sampled cards, so the card that really came plays no part. */
function blameAction(
  context: SearchContext,
  start: GameState,
  yours: Move[],
  coach: Move[],
  work: Grading,
): Blame[] {
  const [chosen, best] = [yours, coach].map((moves) => moves.find((move) => move.type === 'chooseAction'));
  if (!chosen || !best || chosen.action === best.action) return [];
  const decks = freshDecks(start, work);
  const ours = actionTrials(context, best.action, decks);
  const theirs = actionTrials(context, chosen.action, decks);
  const gap = gapOn(decksNeeded(work.effort ?? DEFAULT_EFFORT, ours, theirs), ours, theirs);
  return [{ decision: { kind: 'action' }, at: 0, yours: [chosen], instead: coach, ...gap }];
}

function merged(shares: Blame[]): Blame[] {
  const byDecision = new Map<string, Blame>();
  for (const share of shares.toSorted((a, b) => b.cost - a.cost)) {
    const key = decisionKey(share.decision);
    const larger = byDecision.get(key);
    byDecision.set(
      key,
      larger
        ? { ...larger, cost: larger.cost + share.cost, noise: Math.hypot(larger.noise, share.noise) }
        : share,
    );
  }
  return [...byDecision.values()];
}

/**
 * The coach takes over after each of your decisions in turn. What a decision cost is how much worse it then
 * does than when it took over just before. `start` has Andrew's card face up, and both lists end the round.
 */
function blameTurn(
  context: SearchContext,
  start: GameState,
  yours: Move[],
  coach: Move[],
  work: Grading,
): GradedTurn {
  const effort = work.effort ?? DEFAULT_EFFORT;
  const decks = freshDecks(start, work);
  const finishAt = (ending: Ending): Finish => ({
    ...ending,
    trials: turnTrials(context, ending, decks),
  });
  const [best, played] = [coach, yours].map((moves) =>
    finishAt(endingOf(context, reach(start, moves).state)),
  ) as [Finish, Finish];
  const finishes = [best, played];
  const same = samePosition(best.state, played.state);
  const count = same ? FIRST_DECKS : decksNeeded(effort, best.trials, played.trials);

  function recoveredBy(end: GameState, target: number): number {
    const { trials } =
      finishes.find(({ state }) => samePosition(state, end)) ?? finishAt(endingOf(context, end));
    const early = gapOn(FIRST_DECKS, trials, played.trials).cost;
    return early < target / 2 ? early : gapOn(count, trials, played.trials).cost;
  }
  const rivals: GradedTurn['rivals'] = [coach];
  const turn = { context, start, yours, rivals, played, best, recoveredBy };
  if (same) return { ...turn, cost: 0, noise: 0, blame: [] };

  const blame: Blame[] = [];
  let after = played;
  for (const { decision, at, before, moves } of stretchesOf(start, yours).reverse()) {
    const shared = sameMoves(yours.slice(0, at), coach);
    const line = shared ? null : bestTurn(context, before, Math.ceil(widthFor(effort) / 6));
    if (line && line.value < after.value + ALIKE) continue;
    const instead = line ? [...movesOf(line), DONE] : coach.slice(at);
    const finish = !line || Math.abs(line.value - best.value) < SAME ? best : finishAt(line);
    finishes.push(finish);
    if (line) rivals.push([...yours.slice(0, at), ...instead]);
    if (finish !== after)
      blame.push({
        decision: decision ?? decisionIn(before, instead) ?? { kind: 'activation' },
        at,
        yours: decision ? moves : [],
        instead,
        ...gapOn(count, finish.trials, after.trials),
      });
    after = finish;
  }
  return { ...turn, ...gapOn(count, best.trials, played.trials), blame: merged(blame) };
}

export function samePosition(...states: [Table, Table]): boolean {
  const [one, other] = states.map(({ you }) =>
    JSON.stringify({
      ...you,
      projects: you.projects.map(({ city, project }) => city + project).sort(),
      donations: you.donations.toSorted(),
    }),
  );
  return one === other;
}

/** As `gradeTurn`, with the playouts, in which other turns can be tried. */
export function gradeWithPlayouts(
  start: GameState,
  moves: readonly Move[],
  work: Grading,
): { grade: Grade; turn: GradedTurn } {
  const context = newContext();
  const coach = finished(start, work.against ?? [], work);
  const yours = sameMoves(moves, coach) ? coach : finished(start, moves, work);
  const [action] = blameAction(context, start, yours, coach, work);
  // Goods may be sold before the action is chosen.
  const chosenAfter = yours.findIndex(({ type }) => type === 'chooseAction') + 1;
  const turnStart = reach(start, yours.slice(0, chosenAfter)).state;
  const bestTurnMoves = sameMoves(yours.slice(0, chosenAfter), coach)
    ? coach.slice(chosenAfter)
    : moves.length > chosenAfter
      ? planFor(viewOf(turnStart), work)
      : yours.slice(chosenAfter);
  const turn = blameTurn(context, turnStart, yours.slice(chosenAfter), bestTurnMoves, work);

  const blame = [
    ...(action ? [action] : []),
    ...turn.blame.map((share) => ({ ...share, at: share.at + chosenAfter })),
  ];
  const cost = turn.cost + (action?.cost ?? 0);
  const noise = Math.hypot(turn.noise, action?.noise ?? 0);
  const verdict = noise === 0 ? 'same' : Math.abs(cost) <= noise ? 'close' : cost > 0 ? 'mistake' : 'better';
  const grade: Grade = {
    yours: [...moves],
    coach,
    cost,
    noise,
    verdict,
    blame: blame.sort((a, b) => b.cost - a.cost),
    differences:
      verdict === 'mistake' ? differences(reach(start, coach).state, reach(start, yours).state) : [],
  };
  return { grade, turn };
}

/**
 * Grades legal moves from any position up to, at most, the end of its round. If they stop sooner, only the
 * decisions that they make are graded: one `chooseAction` grades just the action. The deck is read only for
 * this round's card, and only once an action is chosen.
 */
export const gradeTurn = (start: GameState, moves: readonly Move[], work: Grading = {}): Grade =>
  gradeWithPlayouts(start, moves, work).grade;

/**
 * What `worse` gives up against `better`, with no blame and no search for the coach's own turn. Lists that
 * choose different actions are compared by their actions alone. Otherwise the coach finishes any that stops short.
 */
export function gapBetween(
  start: GameState,
  better: readonly Move[],
  worse: readonly Move[],
  work: Omit<Work, 'progress'> = {},
): Gap {
  const context = newContext();
  const [action] = blameAction(context, start, [...worse], [...better], work);
  if (action) return { cost: action.cost, noise: action.noise };
  const [ours, theirs] = [better, worse].map((moves) => reach(start, finished(start, moves, work)).state) as [
    GameState,
    GameState,
  ];
  if (samePosition(ours, theirs)) return { cost: 0, noise: 0 };
  const decks = freshDecks(ours, work);
  const trials = (state: GameState) => turnTrials(context, endingOf(context, state), decks);
  const pair = [trials(ours), trials(theirs)] as const;
  return gapOn(decksNeeded(work.effort ?? DEFAULT_EFFORT, ...pair), ...pair);
}
