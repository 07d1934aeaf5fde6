import * as v from 'valibot';

/** Why some input was refused. `move` is the index of the first illegal or malformed move, if that is the cause. */
export interface Problem {
  message: string;
  move?: number;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Problem };

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });
/** A message stays on one line, whatever it quotes from the input. */
export function refuse(text: string, move?: number): { ok: false; error: Problem } {
  const message = text.replace(/\s+/g, ' ');
  return { ok: false, error: move === undefined ? { message } : { move, message } };
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object schema that, unlike valibot's own, does not take a list for an object. */
export const fields = <E extends v.ObjectEntries>(entries: E) =>
  v.pipe(v.custom<Record<string, unknown>>(isObject, 'must be an object'), v.object(entries));

/**
 * An object keyed by ids. An unknown field is ignored as anywhere else, unless it holds what an id would:
 * then it is a misspelt id, and to ignore it would change a score unnoticed.
 */
export function keyedBy<E extends v.ObjectEntries>(entries: E, looksMeant: (value: unknown) => boolean) {
  const stray = (input: Record<string, unknown>) =>
    Object.keys(input).find((key) => !Object.hasOwn(entries, key) && looksMeant(input[key]));
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, 'must be an object'),
    v.rawCheck<Record<string, unknown>>(({ dataset, addIssue }) => {
      const key = dataset.typed ? stray(dataset.value) : undefined;
      if (key !== undefined)
        addIssue({ message: `takes only ${Object.keys(entries).join(', ')}`, received: `"${key}"` });
    }),
    v.object(entries),
  );
}

export const isNumber = (value: unknown): boolean => typeof value === 'number';

export const wholeNumber = v.pipe(v.number(), v.safeInteger('must be a whole number'));
export const count = v.pipe(wholeNumber, v.minValue(0, 'cannot be negative'));

const shortened = (text: string): string => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

const EXPECTED: Record<string, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  Array: 'a list',
};

/** Parses a value. A refusal names the field, what it must be, and what was found. */
export function parse<S extends v.GenericSchema>(schema: S, input: unknown): Result<v.InferOutput<S>> {
  const message = ({ expected }: v.BaseIssue<unknown>) => {
    const choices = expected?.replace(/^\(|\)$/g, '').split(' | ') ?? [];
    return choices.length > 6
      ? 'is not a known id'
      : `must be ${EXPECTED[expected ?? ''] ?? choices.join(' or ')}`;
  };
  const result = v.safeParse(schema, input, { abortEarly: true, message });
  if (result.success) return accept(result.output);
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path ? `"${path}"` : 'It';
  return refuse(
    issue.input === undefined
      ? `${subject} is missing.`
      : `${subject} ${issue.message} (found ${shortened(issue.received)}).`,
  );
}
