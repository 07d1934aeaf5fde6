/** Two boxes in one: the tiles and corrections of both, and a question wherever they contradict each other. */
import { isSameTile, type Box } from '../../records/box';
import { boxOf, bySubject, factsOf, notAmong, subjectOf, type BoxChange, type Fact } from './facts';

export interface BoxMerge {
  /** Yours, with all that could be added. */
  box: Box;
  gained: Fact[];
  /** For each contradiction, the change from what you say to what the other box says. */
  conflicts: BoxChange[];
}

/** Facts of one part depend on each other: no two rooms share a cell, and a tab's projects come first. */
function partOf(fact: Fact): string {
  if (fact.kind === 'space') return `${fact.tab.project} ${fact.tab.side}`;
  return fact.kind === 'cell' || fact.kind === 'laid' ? fact.kind : subjectOf(fact);
}

const laysAgain = (fact: Fact, others: readonly Fact[]): boolean =>
  fact.kind === 'laid' &&
  others.some((other) => other.kind === 'laid' && isSameTile(other.value, fact.value));

/** A space can be settled by itself if both call it a project, or neither does. */
const isSeparable = (ours: Fact, theirs: Fact): boolean =>
  ours.kind === 'space' && theirs.kind === 'space' && !ours.value.project === !theirs.value.project;

function mergePart(ours: Fact[], theirs: Fact[]): Omit<BoxMerge, 'box'> {
  const known = bySubject(ours);
  const gained: Fact[] = [];
  const clashes: [Fact, Fact][] = [];
  for (const fact of notAmong(theirs, ours)) {
    const own = known.get(subjectOf(fact));
    if (own) clashes.push([own, fact]);
    else gained.push(fact);
  }
  const fits =
    clashes.every((clash) => isSeparable(...clash)) &&
    !gained.some((fact) => laysAgain(fact, ours)) &&
    (ours.length === 0 || gained.length === 0 || boxOf([...ours, ...gained]).ok);
  return fits
    ? { gained, conflicts: clashes.map(([own, other]) => ({ from: [own], to: [other] })) }
    : { gained: [], conflicts: [{ from: notAmong(ours, theirs), to: notAmong(theirs, ours) }] };
}

export function mergeBoxes(ours: Box, theirs: Box): BoxMerge {
  const [own, other] = [factsOf(ours), factsOf(theirs)];
  const parts = [...new Set(other.map(partOf))].map((part) => {
    const inPart = (fact: Fact) => partOf(fact) === part;
    return mergePart(own.filter(inPart), other.filter(inPart));
  });
  const gained = parts.flatMap((part) => part.gained);
  const merged = boxOf([...own, ...gained]);
  // Each part was found sound by itself, and no part depends on another.
  if (!merged.ok) throw new Error(merged.error.code);
  return { box: merged.value, gained, conflicts: parts.flatMap((part) => part.conflicts) };
}
