import { PROJECTS, saleNeeded, type Move, type Table, type Target } from '../../engine';
import { touchesFor } from './paths';

/** The pieces to light for a plan: those of its first move, and of any later one that could be made now. */
export function markedTargets(table: Table, moves: readonly Move[]): Target[] {
  return moves.flatMap((move, index): Target[] => {
    if (saleNeeded(table, move) === null || (index > 0 && move.type === 'done')) return [];
    const sides: Target[] =
      move.type === 'chooseTabs' ? PROJECTS.map((project) => ['side', project, move[project]]) : [];
    return [
      ...sides,
      ...(touchesFor(table, move)[0] ?? []).flatMap(({ target }) =>
        target[0] === 'track' && move.type !== 'advanceTrack' && !('space' in move) ? [] : [target],
      ),
    ];
  });
}
