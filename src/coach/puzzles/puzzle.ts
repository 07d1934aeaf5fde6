/** A puzzle as it is stored, and as it is played. */
import {
  dealGame,
  ROUNDS,
  startGame,
  type CardId,
  type Difficulty,
  type GameState,
  type Move,
  type Setup,
} from '../../engine';
import type { Gap } from '../gaps';
import type { Theme } from '../lessons/themes';
import { unpackMoves } from './packing';

export const PUZZLE_KINDS = ['action', 'turn', 'opening', 'finish', 'ending'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** Moves are packed by their place among the legal ones, so they can be read only with the figures that packed them. */
export const PUZZLE_EDITION = 1;

/** The answer beats the tempting play by this much beyond the noise. */
export const LEAST_GAP = 5;

export const LAST_OPENING_ROUND = 2;

/** Whether the puzzle runs to the end of the game, where the engine's own score marks it. */
export const isScoredExactly = (kind: PuzzleKind): boolean => kind === 'finish' || kind === 'ending';

/** The round with which a puzzle that starts in `round` ends. */
export const lastRoundOf = (kind: PuzzleKind, round: number): number =>
  kind === 'opening' ? LAST_OPENING_ROUND : kind === 'ending' ? ROUNDS : round;

/** A game in the base pool, with its moves packed. */
export interface PuzzleGame {
  seed: string;
  difficulty: Difficulty;
  moves: string;
  /** The last cards of Andrew's deck, in place of those that the seed deals. */
  lastCards?: CardId[];
}

export interface Position {
  kind: PuzzleKind;
  /** How many of the game's moves came before it. */
  at: number;
  round: number;
  /** Packed moves. */
  answer: string;
  tempting: string;
}

/** Its gap is what the tempting play gives up. */
export interface Puzzle extends Position, Gap {
  /** Stored progress holds it. It depends only on the position. */
  id: string;
  /** Its place among the set's games. */
  game: number;
  /** A puzzle of several rounds has no one theme. */
  theme?: Theme;
  rating: number;
}

export interface PuzzleSet {
  games: PuzzleGame[];
  puzzles: Puzzle[];
}

export interface OpenPuzzle {
  kind: PuzzleKind;
  setup: Setup;
  history: Move[];
  start: GameState;
  answer: Move[];
  tempting: Move[];
}

export function setupOfGame({ seed, difficulty, lastCards = [] }: Omit<PuzzleGame, 'moves'>): Setup {
  const setup = dealGame({ seed, difficulty, edition: PUZZLE_EDITION });
  const deck = [...setup.deal.deck.slice(0, ROUNDS - lastCards.length), ...lastCards];
  return { ...setup, deal: { ...setup.deal, deck } };
}

export function openPuzzle(game: PuzzleGame, position: Position): OpenPuzzle {
  const setup = setupOfGame(game);
  const { moves: history, state: start } = unpackMoves(startGame(setup), game.moves, position.at);
  const [answer, tempting] = [
    unpackMoves(start, position.answer).moves,
    unpackMoves(start, position.tempting).moves,
  ];
  return { kind: position.kind, setup, history, start, answer, tempting };
}
