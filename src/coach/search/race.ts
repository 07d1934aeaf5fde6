/** Plays the options on, in heats of more decks and more rounds, and drops those that fall behind. */
import { must } from '../../engine';
import type { SearchContext } from '../evaluation/evaluator';
import type { Decks } from './decks';
import type { Playout, Playouts } from './playout';

export interface Runner<T> {
  option: T;
  begin: Playouts;
}

export interface Heat {
  decks: number;
  rounds: number;
  /** A runner more VP behind than this after the heat is dropped. */
  margin: number;
}

export interface Placed<T> {
  option: T;
  /** VP behind the winner, in the last heat that both ran. */
  behind: number;
}

/**
 * What a round of play changes is part news and part noise. For each round ahead, this many decks make the
 * two equal, as measured between independent sets of decks.
 */
const DECKS_TO_HALF_BELIEVE = [0, 0.5, 2, 5, 12];
/** About how many positions are judged in one round of quick play. */
const ROUND_COST = 70;
/** A heat leaves the rest of the effort to later ones, unless it is down to two runners. */
const HEAT_SHARE = 0.6;

interface Entry<T> extends Runner<T> {
  playouts: Playout[];
  scores: number[];
}

function scoreIn<T>(entry: Entry<T>, { decks, rounds }: Heat, games: Decks): number {
  let score = 0;
  for (let sample = 0; sample < decks; sample++) {
    const playout = (entry.playouts[sample] ??= entry.begin(games(sample)));
    for (let round = 0; round <= rounds; round++) {
      const change = playout.leadAfter(round) - (round > 0 ? playout.leadAfter(round - 1) : 0);
      score += change / (decks + must(DECKS_TO_HALF_BELIEVE[round], 'round'));
    }
  }
  return score;
}

export interface RaceTerms {
  /** Every runner is played on with these same decks. */
  decks: Decks;
  /** The first is always run. */
  heats: readonly Heat[];
  /** The rounds that a playout can play at most, and what it costs to begin one, in rounds. */
  roundsLeft: number;
  entryFee: number;
  /** The count of judged positions at which to stop. */
  limit: number;
  onRun(): void;
}

export function race<T>(context: SearchContext, runners: Runner<T>[], terms: RaceTerms): Placed<T>[] {
  const field = runners.map((runner): Entry<T> => ({ ...runner, playouts: [], scores: [] }));
  const latest = ({ scores }: Entry<T>) => must(scores.at(-1), 'heat');
  const sizeOf = ({ decks, rounds }: Heat) => decks * (terms.entryFee + Math.min(rounds, terms.roundsLeft));
  let running = field;
  let last: Heat | undefined;
  for (const heat of terms.heats) {
    if (last) {
      const affordable = (terms.limit - context.judged) / (ROUND_COST * (sizeOf(heat) - sizeOf(last)));
      if (running.length === 1 || !(affordable >= 2)) break;
      running = running.slice(0, Math.max(2, HEAT_SHARE * affordable));
    }
    for (const entry of running) {
      entry.scores.push(scoreIn(entry, heat, terms.decks));
      terms.onRun();
    }
    running = running.toSorted((a, b) => latest(b) - latest(a));
    const best = latest(must(running[0], 'runner'));
    running = running.filter((entry) => best - latest(entry) <= heat.margin);
    last = heat;
  }
  const winner = must(running[0], 'runner');
  const behind = (entry: Entry<T>) =>
    Math.max(0, must(winner.scores[entry.scores.length - 1], 'heat') - latest(entry));
  return [
    winner,
    ...field.filter((entry) => entry !== winner).sort((a, b) => b.scores.length - a.scores.length),
  ]
    .map((entry) => ({ option: entry.option, behind: behind(entry) }))
    .sort((a, b) => a.behind - b.behind);
}
