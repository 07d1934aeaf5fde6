import type { GameRecord } from '../../records';
import { deckFingerprint, fingerprint } from '../../records/identity';
import { furthestRound, onChange, readSlot } from '../library/database';
import { lastFrame } from './frames';
import { useGame } from './inPlay';
import { openEntry, type Opened } from '../library/entries';
import { lockGame } from './lock';
import { savePlay, withPlay, type Writing } from './saving';
import { readTrail, writeTrail } from './trail';
import { isFinished, isSaved, randomId, sameStamp } from '../library/stored';

export interface Session {
  takeOver(): void;
  close(): void;
}

/** Puts a saved game into `useGame`, and saves each change for as long as this tab holds it. */
export function openSession(id: string, onOpened: (opened: Opened) => void): Session {
  let held = false;
  let play: Writing | undefined;
  let latestLoad = 0;
  let closed = false;

  async function load(): Promise<void> {
    const turn = ++latestLoad;
    const opened = await openEntry(id);
    const entry = opened.status === 'open' && opened.entry.kind === 'game' ? opened.entry : undefined;
    const seen = entry ? await furthestRound(deckFingerprint(entry.game.record), id) : -1;
    if (turn !== latestLoad || closed) return;
    play = undefined;
    if (entry) {
      const { game, writer, revision } = entry;
      useGame.getState().load(game.record, { readOnly: !held, trail: readTrail(game.record) });
      play = { base: { writer, revision }, writer: randomId(), revision };
      const reached = game.record.moves.length > 0 ? game.state.round : -1;
      if (seen > reached && !isFinished(game) && !game.record.assisted?.includes('repeat'))
        useGame.getState().markAssisted('repeat');
    } else useGame.getState().close();
    onOpened(opened);
  }

  const stopSaving = useGame.subscribe(({ record, frames }, before) => {
    if (!play || !record || record === before.record || record.id !== id) return;
    play = { ...play, revision: play.revision + 1 };
    void savePlay(id, { record, state: lastFrame(frames).state }, play).then((inPlace) =>
      inPlace ? undefined : catchUp(),
    );
  });

  const stopTrailing = useGame.subscribe((game, before) => {
    const changed = (['joined', 'undone', 'guideLeft', 'plan'] as const).some(
      (field) => game[field] !== before[field],
    );
    if (changed && play && held && game.record?.id === id) writeTrail(game.record, game);
  });

  /** Takes up a name or another note that was given elsewhere. It is stored already, so this is no save. */
  function adoptNotes(kept: GameRecord, writing: Writing): void {
    const { record } = useGame.getState();
    const noted = record && withPlay(kept, record);
    if (fingerprint(noted) === fingerprint(record)) return;
    play = undefined;
    useGame.setState({ record: noted });
    play = writing;
  }

  async function catchUp(): Promise<void> {
    const { saved, deleted } = await readSlot(id);
    if (closed || (!isSaved(saved) && !deleted)) return;
    if (play && isSaved(saved) && (saved.writer === play.writer || sameStamp(saved, play.base)))
      adoptNotes(saved.record as GameRecord, play);
    else await load();
  }

  const stopFollowing = onChange((changed, series) => {
    const own = play !== undefined && series === play.writer;
    if (changed === id && !own) void catchUp();
  });

  const lock = lockGame(id, (holds) => {
    held = holds;
    if (!held) useGame.setState({ readOnly: true });
    void load();
  });

  return {
    takeOver: lock.takeOver,
    close() {
      closed = true;
      stopSaving();
      stopTrailing();
      stopFollowing();
      lock.release();
      useGame.getState().close();
    },
  };
}
