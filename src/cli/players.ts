import { planFor } from '../coach';
import { legalMoves, must, randomFrom, type Move, type View } from '../engine';

/** Makes the player of one game. It sees what a person would, and the same seed gives the same moves. */
type Strategy = (game: { seed: string; effort?: number }) => (view: View) => Move;

const random: Strategy = ({ seed }) => {
  const pick = randomFrom(`player:${seed}`);
  return (view) => {
    const moves = legalMoves(view);
    return must(moves[pick(moves.length)], 'legal move');
  };
};

/** Searches when it has no plan, and otherwise follows the one that it has. */
const coach: Strategy = ({ effort }) => {
  let plan: Move[] = [];
  return (view) => {
    if (plan.length === 0) plan = planFor(view, { effort });
    return must(plan.shift(), 'move');
  };
};

/** The choices for `simulate --player`. */
export const PLAYERS = {
  random,
  coach,
} satisfies Record<string, Strategy>;
