/** Which prospect to try next so that the set spreads evenly, and how the set is written. */
import { THEME_OF, type InsightKind } from '../../src/coach/lessons/insight';
import type { Theme } from '../../src/coach/lessons/themes';
import {
  HARDNESSES,
  type Hardness,
  type OpenPuzzle,
  type Position,
  type PuzzleGame,
  type PuzzleSet,
} from '../../src/coach/puzzles/puzzle';
import { must, ROUNDS } from '../../src/engine';
import { fingerprint } from '../../src/records/identity';
import type { Confirmed } from './confirm';
import type { Prospect } from './sift';

export interface Candidate extends Position {
  source: PuzzleGame;
}

interface Explained extends Candidate {
  insight: InsightKind;
}

export type Offer = Explained & Prospect;

export interface Kept extends Explained, Confirmed {
  theme: Theme;
  open: OpenPuzzle;
}

const phaseOf = ({ round }: Position) => Math.floor((3 * (round - 1)) / ROUNDS);

/** What the set should vary, and how much a repeat of each counts against a prospect. */
const SPREAD: [(offer: Explained) => unknown, number][] = [
  [({ kind }) => kind, 1],
  [({ insight, kind }) => (kind === 'finish' ? undefined : THEME_OF[insight]), 2],
  [({ insight, kind }) => (kind === 'finish' ? undefined : insight), 2],
  [(offer) => (offer.kind === 'finish' ? undefined : offer.kind + phaseOf(offer)), 0.7],
  [({ kind, source }) => kind + source.difficulty, 0.5],
  [({ source }) => source.seed, 2],
];

/** No one cause may crowd out the rest. */
const MOST_OF_A_CAUSE = 13;

/** `each` is how many of each kind are wanted. */
export function leastCovered(
  offers: readonly Offer[],
  kept: readonly Kept[],
  each: number,
): Offer | undefined {
  const alike = (offer: Offer, trait: (offer: Explained) => unknown) =>
    trait(offer) === undefined ? 0 : kept.filter((other) => trait(other) === trait(offer)).length;
  return offers
    .filter((offer) => alike(offer, ({ kind }) => kind) < each)
    .filter((offer) => offer.kind === 'finish' || alike(offer, ({ insight }) => insight) < MOST_OF_A_CAUSE)
    .filter(
      (offer) =>
        !kept.some(({ source, round }) => source.seed === offer.source.seed && round === offer.round),
    )
    .map((offer) => ({
      offer,
      repeats: SPREAD.reduce(
        (sum, [trait, weight]) => sum + weight * alike(offer, trait),
        -Math.min(offer.guess, 14) / 4,
      ),
    }))
    .sort((a, b) => a.repeats - b.repeats)[0]?.offer;
}

/** A turn is harder for having more moves to get right, and a choice for having a smaller gap. */
const trouble = ({ kind, open, cost }: Kept) =>
  kind === 'action' ? -cost : open.answer.filter(({ type }) => type !== 'done').length - cost / 20;

function hardnessOf(puzzle: Kept, all: readonly Kept[]): Hardness {
  const peers = all.filter(({ kind }) => kind === puzzle.kind);
  const easier = peers.filter((peer) => trouble(peer) < trouble(puzzle)).length;
  return must(HARDNESSES[Math.floor((HARDNESSES.length * easier) / peers.length)], 'hardness');
}

const ID_LENGTH = 7;
const hundredths = (vp: number) => Number(vp.toFixed(2));

export function assemble(kept: readonly Kept[]): PuzzleSet {
  const sources = [...new Set(kept.map(({ source }) => source))];
  const games = sources.map((game) => {
    const needed = Math.max(...kept.filter(({ source }) => source === game).map(({ at }) => at));
    return {
      seed: game.seed,
      difficulty: game.difficulty,
      moves: game.moves.split(' ').slice(0, needed).join(' '),
    };
  });
  const puzzles = kept.map((puzzle) => {
    const { kind, at, round, answer, tempting, theme, source, open } = puzzle;
    return {
      id: fingerprint([source.seed, open.history]).slice(0, ID_LENGTH),
      game: sources.indexOf(source),
      ...{ kind, at, round, answer, tempting, theme },
      hardness: hardnessOf(puzzle, kept),
      cost: hundredths(puzzle.cost),
      noise: hundredths(puzzle.noise),
    };
  });
  return { games, puzzles };
}
