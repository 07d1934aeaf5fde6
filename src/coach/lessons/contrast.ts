/** Two ways to play on from one position, laid side by side for the detectors. */
import {
  applyMove,
  copyState,
  departmentIn,
  standingIn,
  viewOf,
  type Action,
  type Amount,
  type GameEvent,
  type GameState,
  type Move,
  type Table,
  type View,
} from '../../engine';
import type { Decision, DecisionKind } from '../decisions';
import type { Insight } from './insight';

export interface Course {
  moves: readonly Move[];
  events: GameEvent[];
  /** Where it ends, before the next card is turned. */
  end: View;
  /** The study and the moves that were lost when the Departments step ended. */
  idleStudy: number;
  idleMoves: number;
}

export interface Contrast {
  start: View;
  yours: Course;
  better: Course;
  /** The decision that the playouts blamed. */
  decision: Decision;
}

/** `weight` is a rough figure in VP. It only chooses between insights, and is never shown. */
export type Finding = Insight & { weight: number };

export interface Detector {
  /** It may explain only these decisions. */
  explains: readonly DecisionKind[];
  find(contrast: Contrast): Finding | undefined;
}

export function courseOf(start: GameState, moves: readonly Move[]): Course {
  const state = copyState(start);
  const events: GameEvent[] = [];
  let [idleStudy, idleMoves] = [0, 0];
  for (const move of moves) {
    if (move.type === 'done' && state.step === 'activation') break;
    if (move.type === 'done' && state.step === 'departments')
      [idleStudy, idleMoves] = [state.turn.study, state.turn.moves];
    applyMove(state, move, events);
  }
  return { moves, events, end: viewOf(state), idleStudy, idleMoves };
}

export const eventsOf = <T extends GameEvent['type']>({ events }: Course, type: T) =>
  events.filter((event): event is Extract<GameEvent, { type: T }> => event.type === type);

/** The two actions, when they differ. */
export function actionsOf(contrast: Contrast): { yours: Action; better: Action } | undefined {
  const [yours, better] = [contrast.yours, contrast.better].map(
    (course) => eventsOf(course, 'actionChosen')[0]?.action,
  );
  return yours && better && yours !== better ? { yours, better } : undefined;
}

export const standingFor = (table: Table, action: Action): number =>
  table.you.company.reduce(
    (sum, room) => sum + (departmentIn(table, room)?.type === action ? standingIn(room) : 0),
    0,
  );

export const roughVp = ({ money = 0, goods = 0, vp = 0, study = 0, employees = 0 }: Amount): number =>
  0.4 * money + goods + vp + study + 2 * employees;

export const weightiest = (findings: (Finding | undefined)[]): Finding | undefined =>
  findings.filter((finding) => finding !== undefined).sort((a, b) => b.weight - a.weight)[0];
