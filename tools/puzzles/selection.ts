/** Which prospect to try next so that the set spreads evenly, and how the set is written. */
import type { Gap } from '../../src/coach/gaps';
import type { Theme } from '../../src/coach/lessons/themes';
import {
  openPuzzle,
  type Position,
  type Puzzle,
  type PuzzleGame,
  type PuzzleSet,
} from '../../src/coach/puzzles/puzzle';
import { ROUNDS } from '../../src/engine';
import { fingerprint } from '../../src/records/identity';
import type { Prospect } from './sift';

export interface Candidate extends Position {
  source: PuzzleGame;
  theme?: Theme;
}

export type Offer = Candidate & Prospect;
export type Found = Candidate & Gap;
export type Kept = Found & Pick<Puzzle, 'rating'>;

const phaseOf = ({ round }: Position) => Math.floor((3 * (round - 1)) / ROUNDS);

/** What the set should vary, and how much a repeat of each counts against a prospect. */
const SPREAD: [(offer: Candidate) => unknown, number][] = [
  [({ kind }) => kind, 1],
  [({ theme, kind }) => (kind === 'finish' ? undefined : theme), 4],
  [(offer) => (offer.kind === 'finish' ? undefined : offer.kind + phaseOf(offer)), 0.7],
  [({ kind, source }) => kind + source.difficulty, 0.5],
  [({ source }) => source.seed, 2],
];

/** `each` is how many of each kind are wanted. */
export function leastCovered(
  offers: readonly Offer[],
  kept: readonly Kept[],
  each: number,
): Offer | undefined {
  const alike = (offer: Offer, trait: (offer: Candidate) => unknown) =>
    trait(offer) === undefined ? 0 : kept.filter((other) => trait(other) === trait(offer)).length;
  return offers
    .filter((offer) => alike(offer, ({ kind }) => kind) < each)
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

const ID_LENGTH = 7;
const hundredths = (vp: number) => Number(vp.toFixed(2));

export function assemble(kept: readonly Kept[]): PuzzleSet {
  const sources = [...new Set(kept.map(({ source }) => source))];
  const games = sources.map((game) => {
    const needed = Math.max(...kept.filter(({ source }) => source === game).map(({ at }) => at));
    const { seed, difficulty, lastCards } = game;
    return { seed, difficulty, moves: game.moves.split(' ').slice(0, needed).join(' '), lastCards };
  });
  const puzzles = kept.map((puzzle) => {
    const { kind, at, round, answer, tempting, theme, rating, source } = puzzle;
    return {
      id: fingerprint([source.seed, openPuzzle(source, puzzle).history]).slice(0, ID_LENGTH),
      game: sources.indexOf(source),
      ...{ kind, at, round, answer, tempting, theme, rating },
      cost: hundredths(puzzle.cost),
      noise: hundredths(puzzle.noise),
    };
  });
  return { games, puzzles };
}
