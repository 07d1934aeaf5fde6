/** The parts that the files' schemas are made of, and the one way to parse with them. */
import * as v from 'valibot';
import { definedIn, isEdition } from '../engine';
import { NAME_TAGS } from './naming';
import type { Requirement } from './problems';
import { accept, refuse, type Result } from './result';
import { isObject, oneLetterApart, respelt, speller, type OtherNames } from './spelling';

export const isNumber = (value: unknown): boolean => typeof value === 'number';

/** A valibot issue carries only text, so a requirement that it cannot name by itself travels as its message. */
const requiring = (requirement: Requirement): string => JSON.stringify(requirement);

const anObject = v.custom<Record<string, unknown>>(isObject, requiring({ must: 'be', type: 'object' }));

interface KeyRules {
  names?: OtherNames<string>;
  /** An unknown field that holds such a value is a misspelt id. */
  looksMeant?(value: unknown): boolean;
}

/**
 * An object, which unlike valibot's own is never a list. An unknown field is ignored, unless it seems meant for a
 * known one: to ignore that would change a score unnoticed.
 */
export function fields<E extends v.ObjectEntries>(entries: E, { names, looksMeant }: KeyRules = {}) {
  const keys = Object.keys(entries);
  const spell = speller(keys, names);
  const isKnown = (key: string) => Object.hasOwn(entries, key);

  function strayFault(input: Record<string, unknown>, stray: string): Requirement | undefined {
    const key = spell(stray);
    const schema = key === undefined ? undefined : entries[key];
    const rivals = key && schema && input[key] !== undefined && v.is(schema, input[stray]);
    if (rivals && JSON.stringify(input[key]) !== JSON.stringify(input[stray]))
      return { must: 'haveOnce', key };
    const missing = keys.find((each) => !Object.hasOwn(input, each) && oneLetterApart(each, stray));
    if (missing) return { must: 'spell', key: missing };
    return looksMeant?.(input[stray]) ? { must: 'haveOnly', keys } : undefined;
  }

  return v.pipe(
    anObject,
    v.rawTransform<Record<string, unknown>, Record<string, unknown>>(({ dataset, addIssue, NEVER }) => {
      if (Object.keys(dataset.value).every(isKnown)) return dataset.value;
      const input = respelt(dataset.value, spell);
      for (const stray of Object.keys(input)) {
        const fault = !isKnown(stray) && strayFault(input, stray);
        if (!fault) continue;
        addIssue({ message: requiring(fault), received: `"${stray}"` });
        return NEVER;
      }
      return input;
    }),
    v.object(entries),
  );
}

/** An object in which every unknown field is refused. */
export const exactFields = <E extends v.ObjectEntries>(entries: E, names?: OtherNames<string>) =>
  fields(entries, { names, looksMeant: () => true });

/** Text that `spell` knows is read as the id that it stands for. */
export const spelt = <S extends v.GenericSchema>(spell: (text: string) => unknown, schema: S) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? (spell(value) ?? value) : value)),
    schema,
  );

export const listOf = <S extends v.GenericSchema>(item: S, least: number, most?: number) =>
  v.pipe(
    v.array(item),
    v.rawCheck<v.InferOutput<S>[]>(({ dataset, addIssue }) => {
      const length = dataset.typed ? dataset.value.length : least;
      if (length < least || length > (most ?? length))
        addIssue({ message: requiring({ must: 'haveEntries', least, most }), received: String(length) });
    }),
  );

export const neverFalling = v.rawCheck<number[]>(({ dataset, addIssue }) => {
  if (dataset.typed && dataset.value.some((value, index, list) => value < (list[index - 1] ?? value)))
    addIssue({ message: requiring({ must: 'neverFall' }), received: JSON.stringify(dataset.value) });
});

export const text = (least: number, most: number) =>
  v.pipe(
    v.string(),
    v.check(
      (value) => value.length >= least && [...value].length <= most,
      requiring({ must: 'haveCharacters', least, most }),
    ),
  );

export const oneOf = <const T extends readonly (string | number)[]>(
  choices: T,
  names?: OtherNames<T[number]>,
) => spelt(speller(choices, names), v.picklist(choices, requiring({ must: 'beOneOf', choices })));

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

/** A list of codes. Any that this release does not know are left out. */
export const codesNote = <Code>(known: readonly Code[]) =>
  note(
    v.pipe(
      v.array(v.unknown()),
      v.transform((codes) => known.filter((code) => codes.includes(code))),
    ),
  );

/** What the app adds to games and sheets alike. */
export const commonNotes = {
  id: note(v.pipe(v.string(), v.nonEmpty())),
  name: note(v.string()),
  nameTags: codesNote(NAME_TAGS),
  createdAt: dateNote,
  updatedAt: dateNote,
};

/** The notes that a file has. They score nothing, so no slip in one refuses it. */
export const readNotes = <E extends v.ObjectEntries>(entries: E, file: Record<string, unknown>) =>
  definedIn(v.parse(v.object(entries), respelt(file, speller(Object.keys(entries)))));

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
