/** Keys and ids as people type them. */

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Letter case makes no difference, nor does what parts the words. A mark in front does: `_track` is set aside. */
const folded = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/(?!^)[\s._:,()-]+/g, '');

/** Other names that an id goes by. */
export type OtherNames<Id> = Iterable<readonly [name: string, id: Id]>;

/** Finds the id that some text stands for, if any. */
export function speller<Id extends string | number>(ids: readonly Id[], names: OtherNames<Id> = []) {
  const spellings = [...names, ...ids.flatMap((id) => (typeof id === 'string' ? [[id, id] as const] : []))];
  const exact = new Map<string, Id>(spellings);
  const loose = new Map<string, Id>(spellings.map(([name, id]) => [folded(name), id]));
  return (text: string): Id | undefined => exact.get(text) ?? loose.get(folded(text));
}

/** An object with each key that `spell` knows spelt rightly. A second spelling of a key stays as it is. */
export function respelt(input: Record<string, unknown>, spell: (key: string) => string | undefined) {
  const taken = new Set(Object.keys(input));
  return Object.fromEntries(
    Object.entries(input).map(([key, value]) => {
      const meant = spell(key);
      if (meant === undefined || taken.has(meant)) return [key, value];
      taken.add(meant);
      return [meant, value];
    }),
  );
}

/** One field of anything, however its key is spelt. */
export function fieldOf(input: unknown, key: string): unknown {
  if (!isObject(input)) return undefined;
  return Object.hasOwn(input, key) ? input[key] : respelt(input, speller([key]))[key];
}

/** Whether one letter added, dropped or changed, or two swapped, turns one into the other. */
export function oneLetterApart(first: string, second: string): boolean {
  const [a, b] = [folded(first), folded(second)];
  if (a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const sameFrom = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameFrom(2, 2);
  return sameFrom(1, 1) || sameFrom(1, 0) || sameFrom(0, 1) || swapped;
}
