/** A position to solve, whether a puzzle or a mistake of your own, and how a try at it is marked. */
import { applyMove, copyState, scoreTable, type GameState, type Move } from '../../engine';
import type { Gap } from '../gaps';
import type { Grade } from '../grade';
import type { Lesson } from '../lessons';
import { courseOf } from '../lessons/contrast';
import { lessonOf, mistakeIn } from '../lessons/mistakes';
import { puzzleLesson, type PuzzleKind } from './puzzle';

/** Its gap is what the `wrong` play gives up. */
export interface Exercise extends Gap {
  kind: PuzzleKind | 'retry';
  start: GameState;
  answer: Move[];
  wrong: Move[];
  lesson: Lesson;
}

export interface Mark {
  result: 'beaten' | 'passed' | 'failed';
  /** The VP by which the try trails the answer. */
  cost: number;
  /** When the try ends the game: its lead over Andrew. */
  lead?: number;
  /** What went wrong in a try that failed. */
  lesson?: Lesson;
}

function leadAfter(start: GameState, moves: readonly Move[]): number {
  const { you, andrew } = scoreTable(courseOf(start, moves).end);
  return you.total - andrew.total;
}

/** Whether two plays come to the same thing, in whatever order they were made. */
export function samePlay({ kind, start }: Exercise, ...plays: [readonly Move[], readonly Move[]]): boolean {
  const [one, other] = plays.map((moves) => {
    const { turn, you } = courseOf(start, moves).end;
    const projects = you.projects.map(({ city, project }) => city + project).sort();
    return JSON.stringify([turn.action, kind !== 'action' && { ...you, projects }]);
  });
  return one === other;
}

/** The mark that needs no playout: the last round is scored, and two of the plays are known. */
export function exactMark(exercise: Exercise, moves: readonly Move[]): Mark | undefined {
  const { kind, start, answer, wrong, cost, lesson } = exercise;
  if (kind === 'finish') {
    const lead = leadAfter(start, moves);
    const behind = leadAfter(start, answer) - lead;
    return { result: lead <= 0 ? 'failed' : behind < 0 ? 'beaten' : 'passed', cost: behind, lead };
  }
  if (samePlay(exercise, moves, answer)) return { result: 'passed', cost: 0 };
  return samePlay(exercise, moves, wrong) ? { result: 'failed', cost, lesson } : undefined;
}

/** A try that is within the noise, and yet nearer to the wrong play than to the answer, needs more decks. */
export const inDoubt = ({ verdict, cost }: Grade, exercise: Gap): boolean =>
  verdict === 'close' && cost > exercise.cost / 2;

export function gradedMark({ kind, start, answer }: Exercise, grade: Grade): Mark {
  const { verdict, cost, yours } = grade;
  if (verdict !== 'mistake') return { result: verdict === 'better' ? 'beaten' : 'passed', cost };
  if (kind === 'action')
    return { result: 'failed', cost, lesson: puzzleLesson({ start, answer, tempting: yours }, cost) };
  const mistake = mistakeIn(grade);
  const from = mistake && stateAfter(start, yours.slice(0, mistake.from));
  return { result: 'failed', cost, lesson: from && lessonOf(from, mistake) };
}

function stateAfter(start: GameState, moves: readonly Move[]): GameState {
  const state = copyState(start);
  for (const move of moves) applyMove(state, move);
  return state;
}
