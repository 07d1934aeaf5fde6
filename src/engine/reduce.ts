import { produce } from 'immer';
import type { GameEvent } from './events';
import type { Move, Reason } from './moves';
import { applyMove, checkMove } from './rulebook';
import type { GameState } from './state';

export type Reduced =
  | { ok: true; state: GameState; events: GameEvent[] }
  | { ok: false; state: GameState; reason: Reason };

/** The app's driver: a new state and the events that led to it, or a refusal with the state untouched. */
export function reduce(state: GameState, move: Move): Reduced {
  const reason = checkMove(state, move);
  if (reason) return { ok: false, state, reason };
  const events: GameEvent[] = [];
  return { ok: true, state: produce(state, (draft) => applyMove(draft, move, events)), events };
}
