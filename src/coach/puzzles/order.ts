/** Which puzzle comes next. */
import { must, randomFrom, shuffled } from '../../engine';
import { HARDNESSES, type Puzzle } from './puzzle';

/** `group` is a kind, a theme, a hardness or "all". The easy ones come first, in an order that mixes the rest. */
export const puzzlesOf = (puzzles: readonly Puzzle[], group: string): Puzzle[] =>
  shuffled(puzzles, randomFrom('order'))
    .filter(({ kind, theme, hardness }) => ['all', kind, theme, hardness].includes(group))
    .sort((a, b) => HARDNESSES.indexOf(a.hardness) - HARDNESSES.indexOf(b.hardness));

/** The first after the current one that is unsolved. Once all are solved, they simply go round. */
export function nextPuzzle(group: readonly Puzzle[], isSolved: (id: string) => boolean, current?: string) {
  const after = group.findIndex(({ id }) => id === current) + 1;
  const others = [...group.slice(after), ...group.slice(0, Math.max(0, after - 1))];
  return others.find(({ id }) => !isSolved(id)) ?? others[0] ?? group[0];
}

/** Everyone has the same one, and none returns until all have had their day. Days count from 1970. */
export const puzzleOfDay = (puzzles: readonly Puzzle[], day: number): Puzzle =>
  must(shuffled(puzzles, randomFrom('daily'))[day % puzzles.length], 'puzzle');
