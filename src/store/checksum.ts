import { randomFrom } from '../engine';

/** The version of all that the browser keeps. Every later release must read this one. */
export const STORED_VERSION = 1;

const checksum = (value: object): number => randomFrom(JSON.stringify(value))(2 ** 31);

/**
 * A value with the version and a checksum. Whatever is stored was checked when it came in, so opening a
 * save needs none of the file readers, and any damage to it shows.
 */
export function withChecksum<T extends object>(value: T): T {
  const versioned = { stored: STORED_VERSION, ...value };
  return { ...versioned, seal: checksum(versioned) };
}

export function isIntact(value: unknown): value is object {
  const { seal, ...rest } = Object(value) as Record<string, unknown>;
  return rest.stored === STORED_VERSION && seal === checksum(rest);
}
