/** The two moves of setup that are put together from several choices, and then made with one press. */
import {
  PROJECTS,
  recordOf,
  sidesFor,
  START_ROWS,
  type Move,
  type Project,
  type Side,
  type Start,
  type Table,
  type Target,
} from '../../engine';

export interface Draft {
  start: Start;
  sides: Record<Project, Side>;
}

export const draftOf = (table: Table): Draft => ({
  start: recordOf(START_ROWS, (row) => table.opening[row]),
  sides: recordOf(PROJECTS, (project) => sidesFor(table, project)[0] ?? 'A'),
});

export const draftMoves = ({ start, sides }: Draft): Move[] => [
  { type: 'chooseStart', ...start },
  { type: 'chooseTabs', ...sides },
];

/** The choices that make up a move. Most moves have none. */
export function draftTargets(move: Move): Target[] {
  if (move.type === 'chooseStart') return START_ROWS.map((row) => ['start', row, move[row]]);
  return move.type === 'chooseTabs' ? PROJECTS.map((project) => ['side', project, move[project]]) : [];
}

export function fitsDraft(move: Move, { start, sides }: Draft): boolean {
  if (move.type === 'chooseStart') return START_ROWS.every((row) => move[row] === start[row]);
  return move.type !== 'chooseTabs' || PROJECTS.every((project) => move[project] === sides[project]);
}

export function redrafted(draft: Draft, target: Target): Draft {
  if (target[0] === 'start') return { ...draft, start: { ...draft.start, [target[1]]: target[2] } };
  return target[0] === 'side' ? { ...draft, sides: { ...draft.sides, [target[1]]: target[2] } } : draft;
}
