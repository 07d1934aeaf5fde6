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
