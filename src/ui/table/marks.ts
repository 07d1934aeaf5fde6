import { create } from 'zustand';
import type { Move } from '../../engine';

/** Moves that something outside the table, such as a hint or the guide, points at on the board. */
export const useMarks = create<{ moves: readonly Move[]; mark(moves: readonly Move[]): void }>((set) => ({
  moves: [],
  mark: (moves) => set({ moves }),
}));
