import { figureSourceOf, setupOf, type Move, type Setup } from '../engine';
import type { Assist, GameRecord } from './game';
import { hashDigits } from './hash';
import type { SheetRecord } from './sheet';

/** JSON in which the order of keys makes no difference. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'object' && inner !== null && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** A 60-bit digest. Stored ids and keys are made of these, so it never changes. */
export const fingerprint = (value: unknown): string =>
  hashDigits(canonical(value), 5, 12)
    .map((digit) => digit.toString(32))
    .join('');

/** Version 1's fields keep their order. Any that a setup has gained since follow, if the game uses them. */
export function setupFingerprint(setup: Setup): string {
  const { edition, difficulty, pool, options, deal, ...laterFields } = setupOf(setup);
  const { andrewSkipsTwins, actionChoiceTile, ...laterOptions } = options;
  const later = Object.entries({ ...laterFields, ...laterOptions }).filter(([, value]) => value);
  return fingerprint([
    edition,
    difficulty,
    pool,
    andrewSkipsTwins === true,
    actionChoiceTile === true,
    deal.timeline,
    deal.departments.toSorted((a, b) => a - b),
    deal.neutralCards,
    deal.deck,
    ...(later.length > 0 ? [Object.fromEntries(later)] : []),
  ]);
}

/** Begins the seed that shuffled a try at a chapter. */
export const TRY_SEED = 'chapter-try-';

/**
 * Games that share this show each other's cards. A short chapter has as few as 24 orders of its cards, and meeting
 * one again by chance tells the player nothing, so a try shares it only with the games that are made from it.
 */
export const deckFingerprint = ({ deal, seed }: Pick<GameRecord, 'deal' | 'seed'>): string =>
  fingerprint(seed?.startsWith(TRY_SEED) ? [deal.deck, seed] : deal.deck);

/** As for a setup, the fields that a sheet has gained since version 2 come last, if it uses them. */
export function sheetFingerprint(sheet: SheetRecord): string {
  const { you, andrew, companion } = sheet;
  const { edition, figures, ...laterFields } = figureSourceOf(sheet);
  const later = Object.keys(laterFields).length > 0 && laterFields;
  return fingerprint([edition, you, andrew, ...[figures, companion, later].filter(Boolean)]);
}

/** Whether `moves` begins with all of `start`. */
export const continues = (moves: readonly Move[], start: readonly Move[]): boolean =>
  moves.length >= start.length && canonical(moves.slice(0, start.length)) === canonical(start);

/** The record with these marks as well as its own, and the one that the Action Choice tile brings. */
export function withMarks(record: GameRecord, marks: readonly Assist[] = []): GameRecord {
  const tile: Assist[] = record.options.actionChoiceTile ? ['tile'] : [];
  const assisted = [...new Set([...(record.assisted ?? []), ...marks, ...tile])];
  return assisted.length > 0 ? { ...record, assisted } : record;
}
