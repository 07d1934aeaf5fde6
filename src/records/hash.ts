/**
 * The hash behind checksums and fingerprints. Saves and ids hold its values, so it is frozen, and shares no code
 * with the shuffle: FNV-1a in four lanes seeds xoroshiro128+, whose low bits are the digits.
 */

function lane(text: string, index: number): number {
  let value = 0x811c9dc5 ^ Math.imul(index + 1, 0x9e3779b9);
  for (let at = 0; at < text.length; at++) {
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
    value ^= value >>> 15;
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** The first `length` digits of a text's hash, each of `bits` bits, up to 31. */
export function hashDigits(text: string, bits: number, length: number): number[] {
  const normal = text.normalize('NFC');
  let [aHigh, aLow, bHigh, bLow] = [lane(normal, 0), lane(normal, 1), lane(normal, 2), lane(normal, 3)];
  return Array.from({ length }, () => {
    const digit = ((aLow + bLow) ^ 0x80000000) & (2 ** bits - 1);
    const [high, low] = [aHigh ^ bHigh, aLow ^ bLow];
    [aHigh, aLow, bHigh, bLow] = [
      (aHigh << 24) ^ (aLow >>> 8) ^ high ^ ((high << 16) | (low >>> 16)),
      (aLow << 24) ^ (aHigh >>> 8) ^ low ^ (low << 16),
      (low << 5) ^ (high >>> 27),
      (high << 5) ^ (low >>> 27),
    ];
    return digit;
  });
}
