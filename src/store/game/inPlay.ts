import { castDraft } from 'immer';
import { create } from 'zustand';
import { immer } from 'zustand/middleware/immer';
import { viewOf, type Move, type Reason, type View } from '../../engine';
import { MAX_MOVES, type Assist, type GameRecord } from '../../records';
import { framesOf, lastFrame, lastOwnMove, nextFrame, settled, type Frame } from './frames';

export type Refusal = { move: Move; reason: Reason } | { reason: 'locked' | 'tooLong' };

/** The game in play. Saving follows `record`, which is a new object after every change. */
export interface GameStore {
  record: GameRecord | null;
  /** These hold the deck. Draw from `view`, and from the frames' events. */
  frames: Frame[];
  view: View | null;
  /** Undone moves, the next to redo last. */
  undone: Move[];
  /** The frames from this index on were just played, and may be animated. */
  freshFrom: number;
  /** Another tab holds this game. */
  readOnly: boolean;
  /** Undo leaves at least this many frames. */
  floor: number;

  /** With `fixed`, the record's own moves cannot be undone. */
  load(record: GameRecord, options?: { readOnly?: boolean; fixed?: boolean }): void;
  close(): void;
  /** Plays all the moves or none, then passes any step that offers nothing. */
  play(moves: readonly Move[]): Refusal | null;
  /** Going past a revealed card needs `pastReveal`, and marks the game as assisted. */
  undo(pastReveal?: boolean): void;
  redo(): void;
  markAssisted(mark: Assist): void;
  resign(): void;
}

type Status = Pick<GameStore, 'record' | 'frames' | 'readOnly'>;

/** No move can be made or taken back. */
export const isLocked = ({ record, readOnly }: Status): boolean =>
  !record || readOnly || record.resigned === true;

export function undoKind(game: Status & Pick<GameStore, 'floor'>): 'plain' | 'pastReveal' | null {
  const index = lastOwnMove(game.frames);
  if (isLocked(game) || index < game.floor) return null;
  return game.frames[index]?.revealed ? 'pastReveal' : 'plain';
}

const CLOSED = {
  record: null,
  frames: [],
  view: null,
  undone: [],
  freshFrom: Infinity,
  readOnly: false,
  floor: 1,
};

const position = (record: GameRecord, frames: Frame[]) => ({
  frames,
  view: viewOf(lastFrame(frames).state),
  record: { ...record, moves: frames.flatMap(({ move }) => move ?? []) },
});

const stamped = (record: GameRecord): GameRecord => ({ ...record, updatedAt: new Date().toISOString() });

const marked = (record: GameRecord, mark: Assist): GameRecord =>
  record.assisted?.includes(mark) ? record : { ...record, assisted: [...(record.assisted ?? []), mark] };

export const useGame = create<GameStore>()(
  immer((set, get) => {
    function advance(moves: readonly Move[], undone: Move[]): Refusal | null {
      const { record, frames: before } = get();
      if (!record || isLocked(get())) return { reason: 'locked' };
      let frames = [...before];
      for (const move of moves) {
        const frame = nextFrame(lastFrame(frames), move);
        if (typeof frame === 'string') return { move, reason: frame };
        frames.push(frame);
      }
      frames = settled(frames);
      if (frames.length - 1 > MAX_MOVES) return { reason: 'tooLong' };
      set({ ...position(stamped(record), frames), undone, freshFrom: before.length });
      return null;
    }

    function amend(change: (record: GameRecord) => GameRecord): void {
      if (isLocked(get())) return;
      set((game) => {
        if (game.record) game.record = castDraft(stamped(change(game.record)));
      });
    }

    return {
      ...CLOSED,
      load: (record, { readOnly = false, fixed = false } = {}) => {
        const frames = framesOf(record);
        set({
          ...CLOSED,
          ...position(record, record.resigned ? frames : settled(frames)),
          readOnly,
          floor: fixed ? frames.length : 1,
        });
      },
      close: () => set(CLOSED),
      play: (moves) => advance(moves, []),
      undo(pastReveal = false) {
        const { record, frames, undone } = get();
        const kind = undoKind(get());
        const index = lastOwnMove(frames);
        const move = frames[index]?.move;
        if (!record || !move || !kind || (kind === 'pastReveal' && !pastReveal)) return;
        const kept = stamped(kind === 'pastReveal' ? marked(record, 'rewind') : record);
        set({ ...position(kept, frames.slice(0, index)), undone: [...undone, move], freshFrom: Infinity });
      },
      redo() {
        const { undone } = get();
        if (undone.length > 0) advance(undone.slice(-1), undone.slice(0, -1));
      },
      markAssisted: (mark) => amend((record) => marked(record, mark)),
      resign: () => amend((record) => ({ ...record, resigned: true })),
    };
  }),
);
