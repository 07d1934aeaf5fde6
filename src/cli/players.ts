import { legalMoves, must, randomFrom, type Move, type View } from '../engine';
import { coach } from './coach-player';

/** Makes the player of one game. It sees what a person would, and the same seed gives the same moves. */
export type Strategy = (game: { seed: string; effort?: number }) => (view: View) => Move;

const random: Strategy = ({ seed }) => {
  const pick = randomFrom(`player:${seed}`);
  return (view) => {
    const moves = legalMoves(view);
    return must(moves[pick(moves.length)], 'legal move');
  };
};

/** The choices for `simulate --player`. */
export const PLAYERS = {
  random,
  coach,
} satisfies Record<string, Strategy>;
