/** Someone else's game shows Andrew's cards only when it is watched, and only then marks a game of yours. */
import type { GameRecord } from '../../records';
import { deckFingerprint, withMarks } from '../../records/identity';
import { furthestRound, looseId, write } from './database';
import { dayOf, dayOfSeed } from './days';
import { amendEntry, listLibrary } from './entries';
import { replayed, type GameRow } from './stored';

const roundShown = (record: GameRecord): number =>
  record.moves.length > 0 ? replayed(record).state.round : -1;

/** Your games in progress that would count as assisted once you had watched this one. */
export async function gamesSpoiledBy(record: GameRecord): Promise<GameRow[]> {
  const [deck, shown] = [deckFingerprint(record), roundShown(record)];
  return (await listLibrary()).rows.filter(
    (row): row is GameRow =>
      row.kind === 'game' &&
      row.deck === deck &&
      row.id !== record.id &&
      row.result === 'playing' &&
      !row.guest &&
      !row.assisted.includes('repeat') &&
      (row.moves > 0 ? row.round : -1) < shown,
  );
}

/** Whether it is today's deal, with a deck that you have yet to meet. */
export const spoilsTodaysDeal = async (record: GameRecord): Promise<boolean> =>
  dayOfSeed(record.seed) === dayOf() &&
  record.moves.length > 0 &&
  (await furthestRound(deckFingerprint(record))) < 0;

export async function noteSeen(record: GameRecord): Promise<void> {
  const shown = roundShown(record);
  if (shown < 0) return;
  const id = looseId(`seen:${deckFingerprint(record)}:watched`);
  await write(id, ({ saved }) => [[id, { saved: Math.max(shown, Number(saved) || 0) }]]);
  for (const row of await gamesSpoiledBy(record))
    await amendEntry(row.id, (entry) =>
      entry.kind === 'game' ? { assisted: withMarks(entry.game.record, ['repeat']).assisted } : {},
    );
}
