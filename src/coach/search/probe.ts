/* oxlint-disable typescript/no-non-null-assertion -- Hot loops over lists of known length. */
/**
 * Most moves have two halves, such as a tile and its cell, and their gains roughly add up. So each half is
 * tried once in a turn, and after that only the pairs that promise most.
 */
import type { Move } from '../../engine';
import type { Beam, Candidate } from './beam';

/** How many major halves are tried again, and how many other pairs are tried, by the narrowest beam. */
const MAJORS_AGAIN = 4;
const PAIRS = 2;
/** The narrowest beam tries no pair that is expected to trail the best by more VP than this. */
const SLACK = 1;

interface Probing<M> {
  /** Moves of one topic share their notes. */
  topic: string;
  major(move: M): unknown;
  minor(move: M): unknown;
  /** Of the moves with one major half, the least reluctant is tried first. */
  reluctance?(move: M): number;
  /** What a move takes from a candidate's promise, though not from its value. */
  toll?(move: M): number;
  /** How many more majors than usual to try again. */
  extra?: number;
  /** Null if it cannot be paid for. */
  play(move: M): Candidate | null;
}

interface Group<M> {
  major: unknown;
  moves: M[];
  first: M;
  reluctance: number;
  expected: number;
  tried: Candidate | null;
}

const UNTRIED = 1000;

export function probe<M extends Move>(
  beam: Beam,
  from: Candidate,
  moves: M[],
  how: Probing<NoInfer<M>>,
): Candidate[] {
  if (moves.length === 0) return [];
  let notes = beam.notes.get(how.topic);
  const fresh = !notes;
  if (!notes) beam.notes.set(how.topic, (notes = { majors: new Map(), minors: new Map() }));
  const { majors, minors } = notes;

  const byMajor = new Map<unknown, Group<M>>();
  for (const move of moves) {
    const major = how.major(move);
    const reluctance = how.reluctance?.(move) ?? -(minors.get(how.minor(move)) ?? 0);
    const group = byMajor.get(major);
    if (!group)
      byMajor.set(major, { major, moves: [move], first: move, reluctance, expected: 0, tried: null });
    else {
      group.moves.push(move);
      if (reluctance >= group.reluctance) continue;
      group.first = move;
      group.reluctance = reluctance;
    }
  }
  const toll = (move: M) => how.toll?.(move) ?? 0;
  const edge = (move: M) => minors.get(how.minor(move)) ?? 0;
  const groups = [...byMajor.values()];
  for (const group of groups)
    group.expected = (majors.get(group.major) ?? 2 * UNTRIED) + edge(group.first) - toll(group.first);
  groups.sort((a, b) => b.expected - a.expected);

  const found: Candidate[] = [];
  const tried: Group<M>[] = [];
  let again = MAJORS_AGAIN + Math.floor(beam.width / 3) + (how.extra ?? 0);
  for (const group of groups) {
    if (group.expected < UNTRIED && again-- === 0) break;
    group.tried = how.play(group.first);
    for (let next = 0; !group.tried && next < group.moves.length; next++)
      group.tried = how.play((group.first = group.moves[next]!));
    if (!group.tried) continue;
    tried.push(group);
    found.push(group.tried);
  }
  tried.sort((a, b) => b.tried!.promise - a.tried!.promise);

  const pairs: { move: M; expected: number }[] = [];
  for (const { major, moves, first, tried: line } of tried) {
    if (!minors.has(how.minor(first))) minors.set(how.minor(first), 0);
    const base = line!.value - edge(first);
    majors.set(major, base - from.value);
    for (const move of moves) {
      if (move === first) continue;
      const known = minors.get(how.minor(move));
      if (known !== undefined) {
        pairs.push({ move, expected: line!.promise + known - edge(first) - toll(move) + toll(first) });
        continue;
      }
      const other = how.play(move);
      if (!other) continue;
      minors.set(how.minor(move), other.value - base);
      found.push(other);
    }
  }

  let best = -Infinity;
  for (const { promise } of found) best = Math.max(best, promise);
  const hopeful = pairs.filter(({ expected }) => expected > best - SLACK * Math.sqrt(beam.width));
  for (const { move } of hopeful
    .sort((a, b) => b.expected - a.expected)
    .slice(0, PAIRS + Math.floor(beam.width / (fresh ? 1 : 3)))) {
    const other = how.play(move);
    if (other) found.push(other);
  }
  return found;
}
