/** The versions of what the browser keeps, and the path from each to the next. */
import { accept, refuse, type Result } from '../records/result';
import { upgraded, type Upgrade } from '../records/versions';
import { isIntact } from './checksum';

/** Version 2 is laid out as version 1. It marks a record of format 2, which an older copy of the app must not replay. */
const STORED_UPGRADES: readonly Upgrade[] = [accept];

export const STORED_VERSION = STORED_UPGRADES.length + 1;

/** A value from the disk, laid out as the latest version. */
export function latestStored(value: unknown): Result<Record<string, unknown>> {
  const version = Number(Object(value).stored);
  if (version > STORED_VERSION) return refuse({ code: 'savedByLater' });
  return isIntact(value) ? upgraded(value, version, STORED_UPGRADES) : refuse({ code: 'saveDamaged' });
}
