/** Cuts a round's moves into the decisions that blame is laid on. */
import {
  applyMove,
  copyState,
  must,
  roomAt,
  type DepartmentId,
  type GameState,
  type Move,
  type MoveType,
  type Table,
} from '../engine';

const KINDS = {
  chooseStart: 'start',
  chooseTabs: 'tabs',
  placeHousing: 'housing',
  reserve: 'reserve',
  chooseAction: 'action',
  switchAction: 'actionChoiceTile',
  takeIncome: 'income',
  donate: 'donation',
  work: 'department',
  buildDepartment: 'department',
  buildProject: 'department',
  copyDonation: 'department',
  advanceTab: 'study',
  advanceTrack: 'study',
  move: 'moves',
  jump: 'moves',
  activate: 'activation',
  sellGoods: 'sale',
} as const satisfies Record<Exclude<MoveType, 'done'>, string>;

export type DecisionKind = (typeof KINDS)[keyof typeof KINDS];

export type Decision =
  | { kind: Exclude<DecisionKind, 'department'> }
  | { kind: 'department'; department: DepartmentId };

export const decisionKey = (decision: Decision): string =>
  decision.kind === 'department' ? `department ${decision.department}` : decision.kind;

/** What the first of these moves decides. A sale belongs to what it pays for, and `done` decides nothing itself. */
export function decisionIn(table: Table, [move, ...rest]: readonly Move[]): Decision | null {
  if (!move || move.type === 'done') return null;
  const kind = KINDS[move.type];
  if (kind === 'sale') return decisionIn(table, rest) ?? { kind };
  if (kind !== 'department') return { kind };
  const holds = 'cell' in move ? roomAt(table, move.cell).holds : null;
  return { kind, department: must(holds === 'lobby' ? null : holds, 'Department') };
}

/** Moves in a row that make one decision, or a `done`, which passes up whatever was still open. */
export interface Stretch {
  decision: Decision | null;
  /** Where it starts among the moves, and the position there. */
  at: number;
  before: GameState;
  moves: Move[];
}

export function stretchesOf(start: GameState, moves: readonly Move[]): Stretch[] {
  const stretches: Stretch[] = [];
  const state = copyState(start);
  moves.forEach((move, at) => {
    const decision = decisionIn(state, moves.slice(at));
    const last = stretches.at(-1);
    if (decision && last?.decision && decisionKey(decision) === decisionKey(last.decision))
      last.moves.push(move);
    else stretches.push({ decision, at, before: copyState(state), moves: [move] });
    if (at < moves.length - 1) applyMove(state, move);
  });
  return stretches;
}
