import { must } from '../../engine';
import type { SearchContext } from '../evaluation/evaluator';

export interface Runner<T> {
  option: T;
  /** What the evaluation alone expects of it. It counts as `PRIOR_TRIALS` trials. */
  prior?: number;
  /** Its result on one sampled deck. Every runner gets the same decks. */
  trial(sample: number): number;
}

export interface Placed<T> {
  option: T;
  /** VP behind the winner, on the decks that both were tried on. */
  behind: number;
}

const PRIOR_TRIALS = 1;
/** A runner this many VP behind after one trial is dropped. The margin narrows as the trials add up. */
const HOPELESS = { withPrior: 4, without: 8 };

/** Tries the runners on deck after deck, dropping the laggards, until one is left or `limit` would be passed. */
export function race<T>(
  context: SearchContext,
  runners: Runner<T>[],
  limit: number,
  onTrial?: () => void,
): Placed<T>[] {
  const field = runners.map((runner) => ({ ...runner, totals: [(runner.prior ?? 0) * PRIOR_TRIALS] }));
  type Entry = (typeof field)[number];
  const head = runners[0]?.prior === undefined ? 0 : PRIOR_TRIALS;
  const gap = (leader: Entry, entry: Entry) => {
    const trials = entry.totals.length - 1;
    return (must(leader.totals[trials], 'trial') - must(entry.totals[trials], 'trial')) / (trials + head);
  };

  let running = field;
  const dropped: Entry[] = [];
  let costOfTrial = 0;
  for (let sample = 0; ; sample++) {
    if (sample + head > 0) {
      const leader = must(running.sort((a, b) => gap(b, a))[0], 'runner');
      const margin = (head ? HOPELESS.withPrior : HOPELESS.without) / Math.sqrt(Math.max(1, sample));
      dropped.push(...running.filter((entry) => gap(leader, entry) > margin));
      running = running.filter((entry) => !dropped.includes(entry));
      if (running.length === 1 || context.judged + costOfTrial * running.length >= limit) break;
    }
    const before = context.judged;
    for (const entry of running) entry.totals.push(must(entry.totals.at(-1), 'trial') + entry.trial(sample));
    costOfTrial = (context.judged - before) / running.length;
    // Nothing was left to search, so more trials would repeat this one.
    if (costOfTrial === 0) limit = 0;
    onTrial?.();
  }
  const winner = must(running[0], 'runner');
  return [...running, ...dropped]
    .map((entry) => ({ option: entry.option, behind: Math.max(0, gap(winner, entry)) }))
    .sort((a, b) => a.behind - b.behind);
}
