/** Two ways to play on from one position, laid side by side for the detectors. */
import {
  addAmount,
  AMOUNT_KINDS,
  applyMove,
  editionOf,
  PROJECTS,
  tabIncome,
  type Region,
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
import type { DecisionKind } from '../decisions';
import { endsRound, type Change } from './changes';
import type { Insight } from './insight';

export interface Course {
  moves: readonly Move[];
  events: GameEvent[];
  /** Where it ends, before the next card is turned. */
  end: View;
  /** The study that was lost when the Departments step ended. */
  idleStudy: number;
}

export interface Contrast {
  start: View;
  yours: Course;
  better: Course;
  changes: readonly Change[];
}

/** `weight` is a rough figure in VP. It only chooses between insights, and is never shown. */
export type Finding = Insight & { weight: number };

export interface Detector {
  /** It may explain only a fix that changes one of these decisions. */
  explains: readonly DecisionKind[];
  find(contrast: Contrast): Finding | undefined;
}

export function courseOf(start: GameState, moves: readonly Move[]): Course {
  const state = copyState(start);
  const events: GameEvent[] = [];
  let idleStudy = 0;
  for (const move of moves) {
    if (endsRound(state, move)) break;
    if (move.type === 'done' && state.step === 'departments') idleStudy = state.turn.study;
    applyMove(state, move, events);
  }
  return { moves, events, end: viewOf(state), idleStudy };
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

/** With fewer rounds left than this, disks and employees made ready now may never be used. */
export const TIME_TO_USE = 3;

export const projectIncome = (table: Table): Amount =>
  PROJECTS.reduce((sum, project) => addAmount(sum, tabIncome(table, project)), {});

/** What a track pays for each employee brought back. */
export const payIn = (table: Table, region: Region): Amount =>
  editionOf(table).tracks[region][table.you.transport[region]]?.income ?? {};

/** What `more` has over `less`, kind by kind. */
export const excess = (more: Amount, less: Amount): Amount =>
  Object.fromEntries(AMOUNT_KINDS.map((kind) => [kind, Math.max(0, (more[kind] ?? 0) - (less[kind] ?? 0))]));
