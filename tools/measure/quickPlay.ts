/** The coach's quickest play, which a measurement can stop at any point to change one thing. */
import { planFor } from '../../src/coach';
import { leadOf } from '../../src/coach/evaluation/evaluator';
import { applyMove, copyState, viewOf, type GameState, type Move } from '../../src/engine';
import { margin, mean, tenths } from './statistics';

interface Playing {
  /** Stops short of the first move that this accepts. */
  until?(state: GameState, move: Move): boolean;
  /** Sees each move before it is played. */
  watch?(state: GameState, move: Move): void;
  /** Another seed samples other decks, and so may play another game. */
  seed?: string;
}

/** The position that the coach reaches from this one, at the least effort. */
export function playOn(from: GameState, { until, watch, seed }: Playing = {}): GameState {
  const state = copyState(from);
  while (state.step !== 'over')
    for (const move of planFor(viewOf(state), { effort: 1, seed })) {
      if (until?.(state, move)) return state;
      watch?.(state, move);
      applyMove(state, move);
    }
  return state;
}

export const finalLead = (from: GameState, seed?: string): number => leadOf(playOn(from, { seed }));

export const endsRound = ({ step }: GameState, { type }: Move): boolean =>
  step === 'activation' && type === 'done';

/** Collects the differences in final lead that each change made, deal by deal. */
export class Gains {
  private readonly byChange = new Map<string, number[]>();

  add(change: string, gain: number): void {
    this.byChange.set(change, [...(this.byChange.get(change) ?? []), gain]);
  }

  /** The mean, how far its 95% interval reaches on each side, and the number of deals. */
  of(change: string): { vp: number; margin: number; deals: number } {
    const gains = this.byChange.get(change) ?? [];
    if (gains.length < 2) throw new Error(`Too few deals met "${change}". Play more of them.`);
    return { vp: tenths(mean(gains)), margin: tenths(margin(gains)), deals: gains.length };
  }
}
