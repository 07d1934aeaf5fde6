/** The parts that the files' schemas are made of, and the one way to parse with them. */
import * as v from 'valibot';
import { isEdition } from '../engine';
import type { Requirement } from './problems';
import { accept, refuse, type Result } from './result';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isNumber = (value: unknown): boolean => typeof value === 'number';

/** A valibot issue carries only text, so a requirement that it cannot name by itself travels as its message. */
const requiring = (requirement: Requirement): string => JSON.stringify(requirement);

const anObject = v.custom<Record<string, unknown>>(isObject, requiring({ must: 'be', type: 'object' }));

/** An object schema that, unlike valibot's own, does not take a list for an object. */
export const fields = <E extends v.ObjectEntries>(entries: E) => v.pipe(anObject, v.object(entries));

/**
 * An object keyed by ids. An unknown field is ignored as anywhere else, unless it holds what an id would:
 * then it is a misspelt id, and to ignore it would change a score unnoticed.
 */
export function keyedBy<E extends v.ObjectEntries>(entries: E, looksMeant: (value: unknown) => boolean) {
  const stray = (input: Record<string, unknown>) =>
    Object.keys(input).find((key) => !Object.hasOwn(entries, key) && looksMeant(input[key]));
  const message = requiring({ must: 'haveOnly', keys: Object.keys(entries) });
  return v.pipe(
    anObject,
    v.rawCheck<Record<string, unknown>>(({ dataset, addIssue }) => {
      const key = dataset.typed ? stray(dataset.value) : undefined;
      if (key !== undefined) addIssue({ message, received: `"${key}"` });
    }),
    v.object(entries),
  );
}

/** An object in which every unknown field is refused. */
export const exactFields = <E extends v.ObjectEntries>(entries: E) => keyedBy(entries, () => true);

export const listOf = <S extends v.GenericSchema>(item: S, least: number, most?: number) =>
  v.pipe(
    v.array(item),
    v.rawCheck<v.InferOutput<S>[]>(({ dataset, addIssue }) => {
      const length = dataset.typed ? dataset.value.length : least;
      if (length < least || length > (most ?? length))
        addIssue({ message: requiring({ must: 'haveEntries', least, most }), received: String(length) });
    }),
  );

export const text = (least: number, most: number) =>
  v.pipe(
    v.string(),
    v.check(
      (value) => value.length >= least && [...value].length <= most,
      requiring({ must: 'haveCharacters', least, most }),
    ),
  );

export const oneOf = <const T extends readonly (string | number)[]>(choices: T) =>
  v.picklist(choices, requiring({ must: 'beOneOf', choices }));

export const wholeNumber = v.pipe(v.number(), v.safeInteger(requiring({ must: 'beWhole' })));
export const between = (least: number, most = Infinity) =>
  v.pipe(
    wholeNumber,
    v.minValue(least, requiring({ must: 'beAtLeast', limit: least })),
    v.maxValue(most, requiring({ must: 'beAtMost', limit: most })),
  );
export const count = between(0);

export const knownEdition = v.pipe(v.number(), v.check(isEdition, requiring({ must: 'beKnownEdition' })));

/** Another program may use these names for something else, so a note that does not fit is dropped. */
export const note = <S extends v.GenericSchema>(schema: S) => v.fallback(v.optional(schema), undefined);

const dateNote = note(
  v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
);

/** What the app adds to games and sheets alike. */
export const commonNotes = {
  id: note(v.pipe(v.string(), v.nonEmpty())),
  name: note(v.string()),
  createdAt: dateNote,
  updatedAt: dateNote,
};

/** Parses a value. A refusal names the field, what it must be, and what was found. */
export function parse<S extends v.GenericSchema>(schema: S, input: unknown): Result<v.InferOutput<S>> {
  const result = v.safeParse(schema, input, {
    abortEarly: true,
    // The schemas with no message of their own are those of JSON's types, and are named after them.
    message: ({ type }) => JSON.stringify({ must: 'be', type }),
  });
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (issue.input === undefined) return refuse({ code: 'missing', path });
  const requirement = JSON.parse(issue.message) as Requirement;
  return refuse({ code: 'badValue', path, requirement, found: issue.received });
}
