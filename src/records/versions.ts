/** The files' kinds and versions. */
import * as v from 'valibot';
import type { Sheet, Variant } from '../engine';
import type { Kind } from './problems';
import { accept, refuse, type Result } from './result';
import { fields, parse } from './schema';
import { fieldOf, isObject, speller } from './spelling';
import { needsTotalsReader } from './totals';

const spellKind = speller<Kind>(['carnegie-game', 'carnegie-sheet', 'carnegie-library']);

export function kindOf(input: unknown): Kind | undefined {
  const kind = fieldOf(input, 'kind');
  return typeof kind === 'string' ? spellKind(kind) : undefined;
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
export function latestForm(input: unknown, kind: Kind): Result<Record<string, unknown>> {
  if (!isObject(input) || kindOf(input) !== kind) return refuse({ code: 'wrongKind', kind });
  const header = parse(fields({ version: v.number() }), input);
  if (!header.ok) return header;
  const { version } = header.value;
  if (version > LATEST_FORMAT) return refuse({ code: 'laterVersion', version });
  return version < 1 || !Number.isInteger(version)
    ? refuse({ code: 'noSuchVersion', version })
    : accept(input);
}
