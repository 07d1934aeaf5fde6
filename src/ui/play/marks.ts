import { create } from 'zustand';
import { saleNeeded, type Move, type Table, type Target } from '../../engine';
import type { Marks } from '../board';
import { draftTargets } from './draft';
import { touchesFor } from './paths';
import type { Restriction } from './usePlay';

interface Pointing {
  /** Only the first glows. */
  moves: readonly Move[];
  /** Pieces that are being spoken of. Their part of the table comes forward. */
  about: readonly Target[];
  drawn: Marks;
  /** The guide's limit on what else may be played. */
  restriction: Restriction | null;
  mark(moves: readonly Move[]): void;
}

const NOTHING = { moves: [], about: [], drawn: {}, restriction: null };

/** What a hint, the guide or the planner points at on the board. */
export const useMarks = create<Pointing>((set) => ({ ...NOTHING, mark: (moves) => set({ moves }) }));

/** For an effect: points until the returned function is called. */
export function point(pointing: Partial<Omit<Pointing, 'mark'>>): () => void {
  useMarks.setState({ ...NOTHING, ...pointing });
  return () => useMarks.setState(NOTHING);
}

/** The pieces to touch for a move, in order, by its shortest way. None if it is out of reach. */
export function piecesToTouch(table: Table, move: Move): Target[] {
  if (saleNeeded(table, move) === null) return [];
  const ways = touchesFor(table, move).map((touches) => ({
    touches,
    asked: touches.filter(({ implied }) => !implied).length,
  }));
  const targets = (ways.sort((a, b) => a.asked - b.asked)[0]?.touches ?? []).map(({ target }) => target);
  // Income is paid from your own space unless the move says otherwise, and that needs no pointing out.
  const ownSpace = ([kind]: Target) => kind === 'track' && move.type !== 'advanceTrack' && !('space' in move);
  return [...draftTargets(move), ...targets.filter((target) => !ownSpace(target))];
}
