/** Two copies of one game or sheet, the library's and a file's, in one. */
import { definedIn } from '../../engine';
import type { Game, GameNotes, Scorable, SheetRecord } from '../../records';
import { continues, fingerprint, sheetFingerprint, withMarks } from '../../records/identity';
import { isNamed, namingOf, type Naming } from '../../records/naming';
import { isFinished, recordIn, type AnyRecord } from './stored';

/** How a file's copy stands to the library's, from the closest match down. */
export const MATCHES = ['same', 'behind', 'extended'] as const;
export type Match = (typeof MATCHES)[number];

export interface Merged {
  match: Match;
  item: Scorable;
  /** It has something that the library's copy lacks. */
  gained: boolean;
}

/** The player's own words outrank the app's. A tag such as `fromFile` tells of one copy, so it stays with its id. */
function namingFrom(ours: GameNotes, theirs: GameNotes): Naming {
  const offered = theirs.id === ours.id ? namingOf(theirs) : { name: theirs.name, nameTags: ours.nameTags };
  return !isNamed(ours) || (!ours.name && theirs.name) ? offered : namingOf(ours);
}

/** Every note that either has, known to this file or not. Where both have one, yours stays. */
const withNotesOf = <R extends AnyRecord>(ours: R, theirs: R): R => ({
  ...theirs,
  ...definedIn(ours),
  ...namingFrom(ours, theirs),
});

function mergedGame(ours: Game, theirs: Game): Omit<Merged, 'gained'> | undefined {
  const [own, other] = [ours.record, theirs.record];
  const longer = other.moves.length > own.moves.length;
  if (!(longer ? continues(other.moves, own.moves) : continues(own.moves, other.moves))) return undefined;
  const match = longer ? 'extended' : other.moves.length < own.moves.length ? 'behind' : 'same';
  const further = longer || (match === 'same' && isFinished(theirs) && !isFinished(ours)) ? theirs : ours;
  const { moves, resigned, updatedAt } = further.record;
  const notes = {
    resigned,
    updatedAt,
    guest: other.guest || own.guest,
    byCoach: other.byCoach || own.byCoach,
    begunOn: [own.begunOn, other.begunOn].filter(Boolean).sort()[0],
  };
  const record = withMarks({ ...withNotesOf(own, other), ...notes, moves }, other.assisted);
  return { match, item: { kind: 'game', game: { record, state: further.state } } };
}

function mergedSheet(ours: SheetRecord, theirs: SheetRecord): Omit<Merged, 'gained'> | undefined {
  if (sheetFingerprint(ours) !== sheetFingerprint(theirs)) return undefined;
  const sheet = { ...withNotesOf(ours, theirs), draft: ours.draft && theirs.draft };
  return { match: ours.draft && !theirs.draft ? 'extended' : 'same', item: { kind: 'sheet', sheet } };
}

/** Undefined if the two are not one game or sheet. Two games must have one setup. */
export function mergeEntries(ours: Scorable, theirs: Scorable): Merged | undefined {
  const merged =
    ours.kind === 'game'
      ? theirs.kind === 'game' && mergedGame(ours.game, theirs.game)
      : theirs.kind === 'sheet' && mergedSheet(ours.sheet, theirs.sheet);
  if (!merged) return undefined;
  const notesOf = (item: Scorable) => fingerprint({ ...recordIn(item), moves: undefined });
  return { ...merged, gained: merged.match === 'extended' || notesOf(merged.item) !== notesOf(ours) };
}

/** A name that the library and a file give differently. Yours stays, unless you choose the file's `notes`. */
export interface RivalName {
  id: string;
  of: 'name' | 'playedBy';
  /** The library's copy. */
  record: AnyRecord;
  notes: GameNotes;
}

export function rivalNames(
  id: string,
  ours: AnyRecord & GameNotes,
  theirs: AnyRecord & GameNotes,
): RivalName[] {
  if (theirs.id !== id) return [];
  const offered = { name: namingOf(theirs), playedBy: { playedBy: theirs.playedBy } };
  return (['name', 'playedBy'] as const)
    .filter((of) => ours[of] && theirs[of] && ours[of] !== theirs[of])
    .map((of) => ({ id, of, record: ours, notes: offered[of] }));
}
