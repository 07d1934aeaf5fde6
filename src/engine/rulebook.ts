/** Every kind of move, and the plain driver that checks, lists and plays them. */
import { buildProject } from './company/building';
import { copyDonation, donate } from './company/giving';
import { jump, move } from './company/movement';
import { buildDepartment } from './company/planning';
import { advanceTab, advanceTrack } from './company/study';
import { work } from './company/work';
import type { Sink } from './events';
import type { Move, MoveType, Reason } from './moves';
import { sellGoods } from './purse';
import { activate } from './round/activation';
import { chooseAction, done, switchAction } from './round/flow';
import { takeIncome } from './round/income';
import { chooseStart } from './round/opening';
import { chooseTabs, placeHousing, reserve } from './round/setup';
import type { Rule } from './moveRule';
import type { GameState, Step, Table } from './state';

const RULES: { [T in MoveType]: Rule<T> } = {
  chooseStart,
  chooseTabs,
  placeHousing,
  reserve,
  chooseAction,
  switchAction,
  takeIncome,
  donate,
  move,
  jump,
  work,
  buildDepartment,
  buildProject,
  copyDonation,
  advanceTab,
  advanceTrack,
  activate,
  sellGoods,
  done,
};

export const MOVE_TYPES = Object.keys(RULES) as MoveType[];

// A rule is only ever handed moves of the type that it is filed under.
const ruleByType = new Map(Object.entries(RULES) as [string, Rule<MoveType>][]);
const rulesByStep = new Map<Step, Rule<MoveType>[]>();
for (const rule of ruleByType.values()) {
  for (const step of rule.steps) rulesByStep.set(step, [...(rulesByStep.get(step) ?? []), rule]);
}

/** Why a well-formed move is illegal, or null. `records` is what vets moves from outside. */
export function checkMove(table: Table, move: Move): Reason | null {
  const rule = ruleByType.get(move.type);
  if (!rule) return 'unknownMove';
  if (table.step === 'over') return 'gameOver';
  return rule.steps.includes(table.step) ? rule.check(table, move) : 'wrongStep';
}

export function legalMoves(table: Table): Move[] {
  const moves: Move[] = [];
  for (const rule of rulesByStep.get(table.step) ?? []) rule.list(table, moves);
  return moves;
}

/** Adds the legal moves of one type to `out`. */
export function listMoves(table: Table, type: MoveType, out: Move[] = []): Move[] {
  const rule = RULES[type];
  if (rule.steps.includes(table.step)) rule.list(table, out);
  return out;
}

/** Any pending jumps lapse with such a move. */
export const endsJumps = ({ type }: Move): boolean => type !== 'jump' && type !== 'sellGoods';

/** The search's driver: plays a legal move in place, unchecked. */
export function applyMove(state: GameState, move: Move, sink?: Sink): void {
  if (endsJumps(move)) state.turn.jumps = null;
  ruleByType.get(move.type)?.play(state, move, sink);
}
