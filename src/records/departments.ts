import type { Cell, Edition } from '../engine';
import type { Problem } from './problems';

export function firstRepeat<T>(items: readonly T[]): T | undefined {
  const seen = new Set<T>();
  return items.find((item) => seen.size === seen.add(item).size);
}

/** Why these tiles could not all stand in one Company, if they could not. */
export function departmentsFault(
  edition: Edition,
  built: readonly { id: number; cell: Cell }[],
): Problem | null {
  for (const { id, cell } of built) {
    if (!edition.departmentById.has(id)) return { code: 'noSuchDepartment', department: id };
    const starting = edition.company.find((room) => room.cell === cell);
    if (starting) return { code: 'startingCell', department: id, cell, holder: starting.id };
  }
  const twin = firstRepeat(built.map(({ id }) => id));
  if (twin) return { code: 'departmentTwice', department: twin };
  const shared = firstRepeat(built.map(({ cell }) => cell));
  return shared ? { code: 'sharedCell', cell: shared } : null;
}
