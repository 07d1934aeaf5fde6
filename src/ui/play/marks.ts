import { create } from 'zustand';
import type { Move } from '../../engine';
import type { Restriction } from './usePlay';

interface Marks {
  moves: readonly Move[];
  restriction: Restriction | null;
  mark(moves: readonly Move[]): void;
}

/** Moves that a hint or the guide points at on the board, and the guide's limit on what else may be played. */
export const useMarks = create<Marks>((set) => ({
  moves: [],
  restriction: null,
  mark: (moves) => set({ moves }),
}));
