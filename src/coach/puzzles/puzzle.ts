/** A puzzle as it is stored, and as it is played. */
import { dealGame, startGame, type Difficulty, type GameState, type Move, type Setup } from '../../engine';
import type { Gap } from '../gaps';
import { explain, partingOf, type Lesson } from '../lessons';
import type { Theme } from '../lessons/themes';
import { unpackMoves } from './packing';

export const PUZZLE_KINDS = ['action', 'turn', 'finish'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const HARDNESSES = ['easy', 'medium', 'hard'] as const;
export type Hardness = (typeof HARDNESSES)[number];

/** The answer beats the tempting play by this much beyond the noise. */
export const LEAST_GAP = 5;

/** A game in the base pool, with its moves packed. */
export interface PuzzleGame {
  seed: string;
  difficulty: Difficulty;
  moves: string;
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
  theme: Theme;
  hardness: Hardness;
}

export interface PuzzleSet {
  games: PuzzleGame[];
  puzzles: Puzzle[];
}

export interface OpenPuzzle {
  setup: Setup;
  history: Move[];
  start: GameState;
  answer: Move[];
  tempting: Move[];
}

export function openPuzzle({ seed, difficulty, moves }: PuzzleGame, position: Position): OpenPuzzle {
  const setup = dealGame({ seed, difficulty });
  const { moves: history, state: start } = unpackMoves(startGame(setup), moves, position.at);
  const [answer, tempting] = [
    unpackMoves(start, position.answer).moves,
    unpackMoves(start, position.tempting).moves,
  ];
  return { setup, history, start, answer, tempting };
}

export const puzzleLesson = (
  { start, answer, tempting }: Pick<OpenPuzzle, 'start' | 'answer' | 'tempting'>,
  cost: number,
): Lesson => explain(start, tempting, answer, partingOf(start, tempting, answer), cost);
