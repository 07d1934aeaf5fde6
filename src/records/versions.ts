/** The formats' versions, and the path from each to the next. */
import * as v from 'valibot';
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

const FILE_UPGRADES: readonly Upgrade[] = [];

export const FORMAT_VERSION = 1;

/** A file of the given kind, laid out as the latest version. No reader knows any other. */
export function latestForm(input: unknown, kind: Kind): Result<Fields> {
  if (!isObject(input) || input.kind !== kind) return refuse({ code: 'wrongKind', kind });
  const header = parse(fields({ version: v.number() }), input);
  return header.ok ? upgraded(input, header.value.version, FILE_UPGRADES) : header;
}
