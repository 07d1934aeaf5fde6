import { lessonsIn, type ReviewedRound, type RoundLesson } from '../../coach/lessons/mistakes';
import { must, type GameState } from '../../engine';

/** A lesson takes milliseconds to work out, and the page asks for them all each time that a round comes in. */
const known = new WeakMap<ReviewedRound, RoundLesson[]>();

/** `positions` are those before each move of the game. */
export const lessonsOf = (rounds: readonly ReviewedRound[], positions: readonly GameState[]): RoundLesson[] =>
  rounds.flatMap((round) => {
    const lessons = known.get(round) ?? lessonsIn([round], (move) => must(positions[move], 'position'));
    known.set(round, lessons);
    return lessons;
  });
