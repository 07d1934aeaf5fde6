import type { Game, GameRecord } from '../../records';
import { continues, withMarks } from '../../records/identity';
import { useUnsaved, writeAll, type SlotChange } from '../library/database';
import { withChecksum } from '../checksum';
import { isSaved, readSaved, sameStamp, slotOf, type Saved, type Stamp } from '../library/stored';

const JOURNAL = 'carnegie-solo:journal:';

/** One save by the tab that plays a game. `base` is the state that the tab opened. */
export interface Writing extends Stamp {
  base: Stamp;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    // Storage is full or blocked. The database says so, if it is affected too.
    return undefined;
  }
}

/**
 * An undo shortens a record, so length cannot tell which of two saves is newer. A save replaces only
 * the state that its tab opened or wrote. Otherwise any move that it alone has goes into a copy.
 */
const playChange =
  (id: string, { record, state }: Game, play: Writing): SlotChange =>
  ({ saved }) => {
    const slot = (key: string, kept: GameRecord) =>
      slotOf(key, { kind: 'game', game: { record: kept, state } }, play);
    if (saved === undefined) return [[id, slot(id, record)]];
    if (isSaved(saved) && (saved.writer === play.writer || sameStamp(saved, play.base))) {
      if (saved.writer === play.writer && saved.revision >= play.revision) return [];
      // The library may have renamed or marked it meanwhile. This runs after every move, so it replays nothing.
      const { name, assisted } = saved.record as GameRecord;
      return [[id, slot(id, withMarks({ ...record, name }, assisted))]];
    }
    const read = readSaved(saved);
    if (read.ok && read.value.kind === 'game' && continues(read.value.game.record.moves, record.moves)) {
      const { game } = read.value;
      const marked = { ...game, record: withMarks(game.record, record.assisted) };
      return [[id, slotOf(id, { kind: 'game', game: marked }, read.value)]];
    }
    const copy = `${id}~${play.writer}`;
    return [[copy, slot(copy, { ...record, name: `${record.name ?? 'Game'} (from another tab)` })]];
  };

/** The journal's entries that this tab has handed to the database, which keeps trying if it is refused. */
const handedOver = new Map<string, string>();

function handOver(key: string, text: string, id: string, change: SlotChange): Promise<void> {
  handedOver.set(key, text);
  function onStored() {
    if (handedOver.get(key) === text) handedOver.delete(key);
    attempt(() => localStorage.getItem(key) === text && localStorage.removeItem(key));
  }
  return writeAll([{ id, change, onStored, series: key }]);
}

/** How long after the last move the database gets those that have waited. */
const PAUSE_MS = 3000;
let pause: ReturnType<typeof setTimeout> | undefined;

/**
 * The journal has the move before this returns, so closing the tab cannot lose it. A transaction costs more than
 * drawing a move does, so one that `mayWait` stays there until play pauses, or anything reads the library.
 */
export async function savePlay(id: string, game: Game, play: Writing, mayWait = false): Promise<void> {
  const key = `${JOURNAL}${play.writer}:${id}`;
  const text = JSON.stringify(
    withChecksum<Saved & Writing>({ ...play, record: game.record }, game.record.version),
  );
  attempt(() => localStorage.setItem(key, text));
  const journalled = attempt(() => localStorage.getItem(key));
  clearTimeout(pause);
  if (mayWait && journalled === text && useUnsaved.getState().ids.length === 0)
    pause = setTimeout(foldJournal, PAUSE_MS);
  // If the journal is full, it still has an earlier entry, which this save outdates as well.
  else await handOver(key, journalled ?? text, id, playChange(id, game, play));
}

const journalKeys = (): string[] =>
  attempt(() =>
    Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '').filter((key) =>
      key.startsWith(JOURNAL),
    ),
  ) ?? [];

const idIn = (key: string): string => key.slice(key.indexOf(':', JOURNAL.length) + 1);

export function dropJournal(id: string): void {
  for (const key of journalKeys()) if (idIn(key) === id) localStorage.removeItem(key);
}

/** Moves into the database whatever waits in the journal, or was left there by a closed tab. */
export async function foldJournal(): Promise<void> {
  const entries = journalKeys().map((key) => {
    const text = localStorage.getItem(key) ?? '';
    const entry = attempt((): unknown => JSON.parse(text));
    return { key, text, entry, revision: isSaved(entry) ? entry.revision : 0 };
  });
  const writes = entries
    .filter(({ key, text }) => text !== '' && handedOver.get(key) !== text)
    .sort((a, b) => a.revision - b.revision)
    .map(({ key, text, entry }) => {
      const read = readSaved(entry);
      if (read.ok && read.value.kind === 'game')
        return handOver(key, text, idIn(key), playChange(idIn(key), read.value.game, entry as Writing));
      // It is listed as a damaged save, which can be downloaded.
      const id = `journal-${key.slice(JOURNAL.length)}`;
      return handOver(key, text, id, () => [[id, { saved: entry ?? text }]]);
    });
  await Promise.all(writes);
}

// Another tab shows each move at once. A tab that is hidden may be ended without notice.
globalThis.addEventListener?.(
  'storage',
  ({ key, newValue }) => key?.startsWith(JOURNAL) && newValue && foldJournal(),
);
globalThis.addEventListener?.('visibilitychange', foldJournal);
