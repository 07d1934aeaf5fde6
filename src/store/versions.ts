/** The versions of what the browser keeps, and the path from each to the next. */
import { refuse, type Result } from '../records/result';
import { upgraded, type Upgrade } from '../records/versions';
import { isIntact } from './checksum';

const STORED_UPGRADES: readonly Upgrade[] = [];

export const STORED_VERSION = STORED_UPGRADES.length + 1;

/** A value from the disk, laid out as the latest version. */
export function latestStored(value: unknown): Result<Record<string, unknown>> {
  const version = Number(Object(value).stored);
  if (version > STORED_VERSION) return refuse({ code: 'savedByLater' });
  return isIntact(value) ? upgraded(value, version, STORED_UPGRADES) : refuse({ code: 'saveDamaged' });
}
