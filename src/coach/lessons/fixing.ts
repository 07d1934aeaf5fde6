/** Finds the fewest changes to a turn that win back half of what its round cost, by playing and grading them. */
import type { GameState, Move } from '../../engine';
import { gradeTurn, samePosition, type Grade, type GradedTurn } from '../grade';
import { DONE } from '../search/beam';
import { evaluatorFor } from '../search/turn';
import { changesBetween, deedsOf, MOST_CHANGES, type Deed } from './changes';
import { courseOf } from './contrast';
import { editsOf, playDeeds, type Variation } from './edits';
import { recoveredIn, type Mistake } from './mistakes';
import type { RetryMark } from './retry';

/** The share of a round's cost that its lesson must recover. */
const ENOUGH = 0.5;
/** The evaluation only picks the turns to play on from. This is how much of the target it must see in one. */
const PROMISING = 0.8;
/** Playing on takes most of a lesson's time. */
const MOST_PLAYED_ON = 4;
/** So many of the best turns are edited again, and so many of those that only borrow from the coach's. */
const BEAM = 2;
/** After the first edit, only the deeds of so many of the best turns are tried, with the coach's. */
const SHORTLIST = 8;

interface Candidate extends Variation {
  /** Over your own turn, by the evaluation. */
  gain: number;
}

interface Fix {
  moves: Move[];
  recovers: number;
}

const signatureOf = (deeds: readonly Deed[]) =>
  deeds
    .map(({ key }) => key)
    .sort()
    .join();

function shortFix(turn: GradedTurn, target: number): Fix | undefined {
  const { context, start, played, best } = turn;
  const evaluator = evaluatorFor(context, played.state);
  const gainAt = (end: GameState) => evaluator.value(end) - played.value;
  const own = deedsOf(start, turn.yours);
  const rivals = turn.rivals.map((moves) => deedsOf(start, moves));
  const borrowed = new Set([own, ...rivals].flat().map(({ key }) => key));
  // Where the evaluation misses much of the coach's gain, it will miss much of a fix's too.
  const seenShare = Math.max(0.3, Math.min(1, (best.value - played.value) / turn.cost));

  const known = new Set([signatureOf(own)]);
  const tried = (plans: Deed[][]): Candidate[] =>
    plans
      .flatMap((plan) => {
        const variation = known.has(signatureOf(plan)) ? null : playDeeds(start, plan);
        if (!variation || known.has(signatureOf(variation.deeds))) return [];
        known.add(signatureOf(variation.deeds));
        return { ...variation, gain: gainAt(variation.end) };
      })
      .sort((a, b) => b.gain - a.gain);

  const favoured = new Set(borrowed);
  let waiting = tried(rivals);
  let edited: Deed[][] = [own];
  let playedOn = 0;
  for (let size = 1; size <= MOST_CHANGES && playedOn < MOST_PLAYED_ON; size++) {
    const found = tried(edited.flatMap((deeds) => editsOf(start, deeds, { favoured, broad: size === 1 })));
    waiting = [...waiting, ...found]
      .filter(({ gain }) => gain >= PROMISING * seenShare * target)
      .sort((a, b) => b.gain - a.gain);
    const pick = waiting.find(({ deeds }) => changesBetween(own, deeds).length <= size);
    if (pick) {
      playedOn++;
      const recovers = turn.recoveredBy(pick.end, target);
      if (recovers >= target) return { moves: [...pick.moves, DONE], recovers };
      waiting = waiting.filter((candidate) => candidate !== pick);
    }
    for (const { key } of found.slice(0, SHORTLIST).flatMap(({ deeds }) => deeds)) favoured.add(key);
    const borrowing = found.filter(({ deeds }) => deeds.every(({ key }) => borrowed.has(key)));
    edited = [...new Set([...found.slice(0, BEAM), ...borrowing.slice(0, BEAM)])].map(({ deeds }) => deeds);
  }
  return undefined;
}

/** `from` is how many of the game's moves came before the round. */
export function mistakeFrom(grade: Grade, turn: GradedTurn, from: number): Mistake | undefined {
  const { verdict, blame, cost, noise, yours, coach } = grade;
  const [worst] = blame;
  if (verdict !== 'mistake' || !worst) return;
  const blamed = { cost, noise, decision: worst.decision, share: worst.cost };
  const target = ENOUGH * cost;
  // Not even the coach's own turn wins back enough after this action.
  if (turn.cost < target) return { ...blamed, from, yours, better: coach, recovers: cost };
  const { moves, recovers } = shortFix(turn, target) ?? { moves: turn.rivals[0], recovers: turn.cost };
  return {
    ...blamed,
    from: from + yours.length - turn.yours.length,
    yours: turn.yours,
    better: moves,
    recovers: Math.min(recovers, cost),
  };
}

/** However noisy the playouts, a try passes only with this share of what the lesson claims. */
const NEARLY_ALL = 2 / 3;
const LEAST_CREDIT = 1;

/** `moves` go on from the mistake's position to the end of its round. */
export function markRetry(start: GameState, mistake: Mistake, moves: readonly Move[]): RetryMark {
  const [tried, played] = [courseOf(start, moves).end, courseOf(start, mistake.yours).end];
  if (tried.turn.action === played.turn.action && samePosition(tried, played))
    return { result: 'failed', recovered: 0 };
  const claimed = recoveredIn(mistake);
  const { cost, verdict } = gradeTurn(start, moves, { against: mistake.better });
  const recovered = claimed - cost;
  if (verdict !== 'mistake' && recovered >= NEARLY_ALL * claimed) return { result: 'passed', recovered };
  return { result: recovered >= LEAST_CREDIT ? 'partly' : 'failed', recovered };
}
