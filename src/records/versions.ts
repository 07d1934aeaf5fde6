/** The formats' versions, and the path from each to the next. */
import * as v from 'valibot';
import type { Sheet, Variant } from '../engine';
import type { Kind } from './problems';
import { accept, refuse, type Result } from './result';
import { fields, isObject, parse } from './schema';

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

const without = (value: unknown, field: string): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).filter(([key]) => key !== field)) : value;

/** What version 2 gives a meaning to was an unknown field in version 1, and no track was below 0. */
const fileFrom1: Upgrade = (file) => {
  const { track } = isObject(file.you) && file.kind === 'carnegie-sheet' ? file.you : {};
  if (typeof track === 'number' && track < 0)
    return refuse({
      code: 'badValue',
      path: 'you.track',
      requirement: { must: 'beAtLeast', limit: 0 },
      found: String(track),
    });
  return accept({
    ...(without(file, 'figures') as Fields),
    options: without(file.options, 'newBeginning'),
    you: without(file.you, 'missions'),
  });
};

const FILE_UPGRADES = [fileFrom1];

export type FormatVersion = 1 | 2;
export const LATEST_FORMAT: FormatVersion = 2;

/** A file is written in the oldest version that scores it rightly, so that older copies of the app can read it. */
export const versionFor = (holder: Variant | Sheet): FormatVersion =>
  holder.figures || ('you' in holder ? holder.you.track < 0 : holder.options.newBeginning) ? 2 : 1;

/** A file of the given kind, laid out as the latest version. No reader knows any other. */
export function latestForm(input: unknown, kind: Kind): Result<Fields> {
  if (!isObject(input) || input.kind !== kind) return refuse({ code: 'wrongKind', kind });
  const header = parse(fields({ version: v.number() }), input);
  return header.ok ? upgraded(input, header.value.version, FILE_UPGRADES) : header;
}
