/** The formats' versions, and the path from each to the next. */
import * as v from 'valibot';
import type { Sheet, Variant } from '../engine';
import type { Kind } from './problems';
import { accept, refuse, type Result } from './result';
import { fields, parse } from './schema';
import { fieldOf, isObject, respelt, speller } from './spelling';
import { needsTotalsReader } from './totals';

const spellKind = speller<Kind>(['carnegie-game', 'carnegie-sheet', 'carnegie-library']);

export function kindOf(input: unknown): Kind | undefined {
  const kind = fieldOf(input, 'kind');
  return typeof kind === 'string' ? spellKind(kind) : undefined;
}

type Fields = Record<string, unknown>;

/** Lays a value of one version out as the next version does. */
export type Upgrade = (older: Fields) => Result<Fields>;

/** `steps[0]` leads from version 1 to version 2, and so on to the latest. */
export function upgraded(value: Fields, version: number, steps: readonly Upgrade[]): Result<Fields> {
  const latest = steps.length + 1;
  if (version > latest) return refuse({ code: 'laterVersion', version });
  if (version < 1 || !Number.isInteger(version)) return refuse({ code: 'noSuchVersion', version });
  return steps
    .slice(version - 1)
    .reduce<Result<Fields>>((older, step) => (older.ok ? step(older.value) : older), accept(value));
}

/** An object with some fields replaced, however their keys were spelt. */
const replaced = (value: unknown, changes: Fields): unknown =>
  isObject(value) ? { ...respelt(value, speller(Object.keys(changes))), ...changes } : value;

/** What version 2 gives a meaning to was an unknown field in version 1, and no track was below 0. */
const fileFrom1: Upgrade = (file) => {
  const [you, andrew, options] = ['you', 'andrew', 'options'].map((key) => fieldOf(file, key));
  const track = kindOf(file) === 'carnegie-sheet' && fieldOf(you, 'track');
  if (typeof track === 'number' && track < 0)
    return refuse({
      code: 'badValue',
      path: 'you.track',
      requirement: { must: 'beAtLeast', limit: 0 },
      found: String(track),
    });
  const changes = {
    figures: undefined,
    ...(isObject(options) && { options: replaced(options, { newBeginning: undefined }) }),
    ...(isObject(you) && { you: replaced(you, { missions: undefined, typed: undefined }) }),
    ...(isObject(andrew) && { andrew: replaced(andrew, { typed: undefined }) }),
  };
  return accept(replaced(file, changes) as Fields);
};

const FILE_UPGRADES = [fileFrom1];

export type FormatVersion = 1 | 2;
export const LATEST_FORMAT: FormatVersion = 2;

/** A file is written in the oldest version that scores it rightly, so that older copies of the app can read it. */
export const versionFor = (holder: Variant | Sheet): FormatVersion =>
  holder.figures ||
  ('you' in holder ? holder.you.track < 0 || needsTotalsReader(holder) : holder.options.newBeginning)
    ? 2
    : 1;

/** A file of the given kind, laid out as the latest version. No reader knows any other. */
export function latestForm(input: unknown, kind: Kind): Result<Fields> {
  if (!isObject(input) || kindOf(input) !== kind) return refuse({ code: 'wrongKind', kind });
  const header = parse(fields({ version: v.number() }), input);
  return header.ok ? upgraded(input, header.value.version, FILE_UPGRADES) : header;
}
