import type { Game, GameRecord } from '../../records';
import { continues, withMarks } from '../../records/identity';
import { tagged } from '../../records/naming';
import { withChecksum } from '../checksum';
import type { SlotChange } from '../library/database';
import { saveWithJournal } from '../library/journal';
import { isSaved, readSaved, sameStamp, slotOf, type Saved, type Stamp } from '../library/stored';

/** One save by the tab that plays a game. `base` is the state that the tab opened. */
export interface Writing extends Stamp {
  base: Stamp;
}

/** The table changes only these. Every other note is the library's, where another tab may have changed it. */
export const withPlay = (
  kept: GameRecord,
  { moves, updatedAt, resigned, assisted }: GameRecord,
): GameRecord => withMarks({ ...kept, moves, updatedAt, ...(resigned && { resigned }) }, assisted);

/**
 * An undo shortens a record, so length cannot tell which of two saves is newer. A save replaces only
 * the state that its tab opened or wrote. Otherwise any move that it alone has goes into a copy.
 */
export const playChange =
  (id: string, { record, state }: Game, play: Writing): SlotChange =>
  ({ saved, deleted }) => {
    const slot = (key: string, kept: GameRecord) =>
      slotOf(key, { kind: 'game', game: { record: kept, state } }, play);
    if (saved === undefined) return deleted ? [] : [[id, slot(id, record)]];
    // This is the case after every move, so it replays nothing.
    if (isSaved(saved) && (saved.writer === play.writer || sameStamp(saved, play.base))) {
      if (saved.writer === play.writer && saved.revision >= play.revision) return [];
      return [[id, slot(id, withPlay(saved.record as GameRecord, record))]];
    }
    const read = readSaved(saved);
    if (read.ok && read.value.kind === 'game' && continues(read.value.game.record.moves, record.moves)) {
      const { game } = read.value;
      const marked = { ...game, record: withMarks(game.record, record.assisted) };
      return [[id, slotOf(id, { kind: 'game', game: marked }, read.value)]];
    }
    const copy = `${id}~${play.writer}`;
    return [[copy, slot(copy, { ...record, ...tagged(record, 'fromTab') })]];
  };

/** Says whether the save took the game's place, which it does not if another tab has changed or deleted that. */
export async function savePlay(id: string, game: Game, play: Writing): Promise<boolean> {
  const entry = withChecksum<Saved & Writing>({ ...play, record: game.record }, game.record.version);
  let inPlace = false;
  const change: SlotChange = (slot) => {
    const writes = playChange(id, game, play)(slot);
    inPlace = writes.some(([key, { saved }]) => key === id && Object(saved).writer === play.writer);
    return writes;
  };
  await saveWithJournal(entry, { id, series: play.writer, change });
  return inPlace;
}
