import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** FNV-1a with an avalanche, so that neighbouring seeds share no pattern. */
function hash(text: string, lane: number): number {
  let value = 0x811c9dc5 ^ Math.imul(lane + 1, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
    value ^= value >>> 15;
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** Shared seeds depend on every bit of this: tests pin the deals that it gives. */
export function randomFrom(seed: string): Random {
  const text = seed.normalize('NFC');
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => hash(text, lane)));
  return (count) => uniformInt(generator, 0, count - 1);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
