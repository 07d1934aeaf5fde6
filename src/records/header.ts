import * as v from 'valibot';
import { isEdition } from '../engine';
import { accept, fields, isObject, parse, refuse, type Result } from './result';

export const FORMAT_VERSION = 1;

export type Kind = 'carnegie-game' | 'carnegie-sheet' | 'carnegie-library';

/** Checks `kind` and `version`, before anything that another version might lay out differently. */
export function checkHeader(input: unknown, kind: Kind): Result<null> {
  if (!isObject(input) || input.kind !== kind)
    return refuse(`This is not a Carnegie Solo file of the kind "${kind}".`);
  const header = parse(fields({ version: v.number() }), input);
  if (!header.ok) return header;
  const { version } = header.value;
  if (version > FORMAT_VERSION)
    return refuse(
      `This file has format version ${version}, from a later release. Update Carnegie Solo to open it.`,
    );
  return version === FORMAT_VERSION ? accept(null) : refuse(`There is no format version ${version}.`);
}

export const knownEdition = v.pipe(
  v.number(),
  v.check(isEdition, 'is not an edition of the figures that this release knows'),
);
