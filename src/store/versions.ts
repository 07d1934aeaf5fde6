import { accept, refuse, type Result } from '../records/result';
import { LATEST_FORMAT } from '../records/versions';
import { isIntact } from './checksum';

/**
 * A value from the disk, if it is whole and this release may read it. Every version is laid out alike. A save has
 * that of its record's format, which keeps an older copy of the app from replaying what it does not understand.
 */
export function latestStored(value: unknown): Result<Record<string, unknown>> {
  if (Object(value).stored > LATEST_FORMAT) return refuse({ code: 'savedByLater' });
  return isIntact(value) ? accept(value) : refuse({ code: 'saveDamaged' });
}
