/** Changes to the figures that are typed in place of pieces. */
import type { AndrewSheet, YourSheet } from '../../engine';
import { pruned } from '../../records';

/** Sets or clears typed figures. A side with none left has no `typed` at all. */
export function retype<Side extends YourSheet | AndrewSheet>(
  side: Side,
  change: NonNullable<Side['typed']>,
): void {
  const typed: Record<string, unknown> = { ...side.typed };
  for (const [part, value] of Object.entries(change))
    typed[part] = typeof value === 'object' ? { ...(typed[part] as object), ...value } : value;
  side.typed = pruned(typed) as Side['typed'];
}
