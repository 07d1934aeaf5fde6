/** The formats' versions, and the path from each to the next. */
import * as v from 'valibot';
import type { Sheet, Variant } from '../engine';
import type { Kind, Problem } from './problems';
import { accept, refuse, type Result } from './result';
import { fields, parse } from './schema';
import { fieldOf, isObject, speller } from './spelling';
import { needsTotalsReader } from './totals';

const spellKind = speller<Kind>(['carnegie-game', 'carnegie-sheet', 'carnegie-library']);

export function kindOf(input: unknown): Kind | undefined {
  const kind = fieldOf(input, 'kind');
  return typeof kind === 'string' ? spellKind(kind) : undefined;
}

type Fields = Record<string, unknown>;

function versionFault(version: number, latest: number): Problem | null {
  if (version > latest) return { code: 'laterVersion', version };
  return version < 1 || !Number.isInteger(version) ? { code: 'noSuchVersion', version } : null;
}

/** Lays a value of one version out as the next version does. */
export type Upgrade = (older: Fields) => Result<Fields>;

/** `steps[0]` leads from version 1 to version 2, and so on to the latest. */
export function upgraded(value: Fields, version: number, steps: readonly Upgrade[]): Result<Fields> {
  const fault = versionFault(version, steps.length + 1);
  if (fault) return refuse(fault);
  return steps
    .slice(version - 1)
    .reduce<Result<Fields>>((older, step) => (older.ok ? step(older.value) : older), accept(value));
}

export type FormatVersion = 1 | 2 | 3;
export const LATEST_FORMAT: FormatVersion = 3;

/** A file is written in the oldest version that scores it rightly, so that older copies of the app can read it. */
export function versionFor(holder: Variant | Sheet): FormatVersion {
  if (holder.twists) return 3;
  const needsSecond =
    'you' in holder ? holder.you.track < 0 || needsTotalsReader(holder) : holder.options.newBeginning;
  return holder.figures || needsSecond ? 2 : 1;
}

/**
 * The fields of a file of the given kind. Its version only keeps older readers out: people type sheets from old
 * examples, so every field that this reader knows counts, whatever the number says.
 */
export function latestForm(input: unknown, kind: Kind): Result<Fields> {
  if (!isObject(input) || kindOf(input) !== kind) return refuse({ code: 'wrongKind', kind });
  const header = parse(fields({ version: v.number() }), input);
  if (!header.ok) return header;
  const fault = versionFault(header.value.version, LATEST_FORMAT);
  return fault ? refuse(fault) : accept(input);
}
