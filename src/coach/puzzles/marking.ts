/** What marks a try at a puzzle without the coach. Nothing here loads its weights. */
import { scoreTable, type GameState, type Move } from '../../engine';
import type { Gap } from '../gaps';
import { courseOf } from '../lessons/contrast';
import { isScoredExactly, type OpenPuzzle } from './puzzle';
import type { Refutation } from './refutation';
import { stateAfter } from './rounds';

/** Its gap is what the tempting play gives up. */
export type Exercise = Pick<OpenPuzzle, 'kind' | 'start' | 'answer' | 'tempting'> & Gap;

export interface Mark {
  result: 'beaten' | 'passed' | 'failed';
  /** The VP by which the try trails the answer. */
  cost: number;
  /** When the try ends the game: its lead over Andrew. */
  lead?: number;
  /** What a try that failed leads to. */
  refutation?: Refutation;
}

export function leadAfter(start: GameState, moves: readonly Move[]): number {
  const { you, andrew } = scoreTable(stateAfter(start, moves));
  return you.total - andrew.total;
}

/** The same for two plays that come to the same thing, in whatever order they were made. */
export function outcomeOf({ kind, start }: Pick<Exercise, 'kind' | 'start'>, moves: readonly Move[]): string {
  const actions = moves.flatMap((move) => (move.type === 'chooseAction' ? move.action : []));
  if (kind === 'action') return actions.join();
  const { you } = kind === 'turn' ? courseOf(start, moves).end : stateAfter(start, moves);
  const projects = you.projects.map(({ city, project }) => city + project).sort();
  return JSON.stringify([actions, { ...you, projects }]);
}

export const samePlay = (exercise: Exercise, one: readonly Move[], other: readonly Move[]): boolean =>
  outcomeOf(exercise, one) === outcomeOf(exercise, other);

/** The mark that needs no playout: the end of a game is scored, and two of the plays are known. */
export function exactMark(exercise: Exercise, moves: readonly Move[]): Mark | undefined {
  const { kind, start, answer, tempting, cost } = exercise;
  if (isScoredExactly(kind)) {
    const lead = leadAfter(start, moves);
    const behind = leadAfter(start, answer) - lead;
    return { result: lead <= 0 ? 'failed' : behind < 0 ? 'beaten' : 'passed', cost: behind, lead };
  }
  if (samePlay(exercise, moves, answer)) return { result: 'passed', cost: 0 };
  return samePlay(exercise, moves, tempting) ? { result: 'failed', cost } : undefined;
}
