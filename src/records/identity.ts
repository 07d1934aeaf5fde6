import { randomFrom, type Move, type Setup, type Sheet } from '../engine';
import type { Assist, GameRecord } from './game';

/** JSON in which the order of keys makes no difference. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** A 60-bit digest. Stored ids and keys are made of these, so it never changes. */
export function fingerprint(value: unknown): string {
  const random = randomFrom(canonical(value));
  return Array.from({ length: 12 }, () => random(32).toString(32)).join('');
}

export const setupFingerprint = ({ edition, difficulty, pool, options, deal }: Setup): string =>
  fingerprint([
    edition,
    difficulty,
    pool,
    options.andrewSkipsTwins === true,
    options.actionChoiceTile === true,
    deal.timeline,
    deal.departments.toSorted((a, b) => a - b),
    deal.neutralCards,
    deal.deck,
  ]);

export const deckFingerprint = ({ deal }: Setup): string => fingerprint(deal.deck);

export const sheetFingerprint = ({ edition, you, andrew }: Sheet): string =>
  fingerprint([edition, you, andrew]);

/** Whether `moves` begins with all of `start`. */
export const continues = (moves: readonly Move[], start: readonly Move[]): boolean =>
  moves.length >= start.length && canonical(moves.slice(0, start.length)) === canonical(start);

/** The record with these marks as well as its own, and the one that the Action Choice tile brings. */
export function withMarks(record: GameRecord, marks: readonly Assist[] = []): GameRecord {
  const tile: Assist[] = record.options.actionChoiceTile ? ['tile'] : [];
  const assisted = [...new Set([...(record.assisted ?? []), ...marks, ...tile])];
  return assisted.length > 0 ? { ...record, assisted } : record;
}
