import { hashDigits } from '../records/hash';

const checksum = (value: object) => hashDigits(JSON.stringify(value), 31, 1)[0];

/**
 * A value with its version and a checksum, in the fields `stored` and `seal`. Whatever is stored was checked when
 * it came in, so opening a save needs none of the file readers, and any damage to it shows.
 */
export function withChecksum<T extends object>(value: T, version = 1): T {
  const versioned = { stored: version, ...value };
  return { ...versioned, seal: checksum(versioned) };
}

export function isIntact(value: unknown): value is Record<string, unknown> {
  const { seal, ...rest } = Object(value) as Record<string, unknown>;
  return seal === checksum(rest);
}
