/** A move changes little of the table. These keep the rest from being worked out and drawn again. */
import { memo, type ReactNode } from 'react';

function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  if (a.constructor !== Object || b.constructor !== Object) return false;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length && keys.every((key) => sameValue(first[key], second[key]))
  );
}

/** A component that is redrawn only when its data differs. Give it plain data: no elements, and no new functions. */
export const memoByValue = <Props extends object>(View: (props: Props) => ReactNode) => memo(View, sameValue);

/**
 * A component that takes the whole surface, and is redrawn only when its other props or what it `reads` differ.
 * That must be all that it shows of the position, its pieces' names included. A test of every move holds it to that.
 */
export function memoByReading<Props extends { surface: { common: object } }>(
  reads: (props: Props) => unknown[],
  View: (props: Props) => ReactNode,
) {
  const known = new WeakMap<Props, unknown[]>();
  function readOf(props: Props): unknown[] {
    const read = known.get(props) ?? reads(props);
    known.set(props, read);
    return read;
  }
  return memo(View, (before, now) => {
    if (before.surface.common !== now.surface.common) return false;
    for (const key in now) if (key !== 'surface' && !sameValue(before[key], now[key])) return false;
    if (Object.keys(before).length !== Object.keys(now).length) return false;
    return before.surface === now.surface || sameValue(readOf(before), readOf(now));
  });
}

/** A function that gives its last answer again, for as long as what it `reads` of its arguments is the same. */
export function keepingLast<Args extends unknown[], Answer>(
  reads: (...args: Args) => unknown[],
  work: (...args: Args) => Answer,
): (...args: Args) => Answer {
  let last: { read: unknown[]; answer: Answer } | undefined;
  return (...args) => {
    const read = reads(...args);
    if (!last || !sameValue(last.read, read)) last = { read, answer: work(...args) };
    return last.answer;
  };
}
