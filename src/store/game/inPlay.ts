import { create } from 'zustand';
import { moveKey, viewOf, type Move, type Reason, type View } from '../../engine';
import { MAX_MOVES, type Assist, type GameRecord } from '../../records';
import { framesOf, lastFrame, nextFrame, settled, type Frame } from './frames';
import type { KeptPlan } from './keptPlan';
import { NO_TRAIL, type Trail } from './trail';

export type Refusal = { move: Move; reason: Reason } | { reason: 'locked' | 'tooLong' };

/** The game in play. Saving follows `record`, which is a new object after every change, and the trail's fields. */
export interface GameStore extends Trail {
  record: GameRecord | null;
  /** These hold the deck. Draw from `view`, and from the frames' events. */
  frames: Frame[];
  view: View | null;
  /** The frames from this index on were just played, and may be animated. */
  freshFrom: number;
  /** Another tab holds this game. */
  readOnly: boolean;
  /** Undo leaves at least this many frames. */
  floor: number;

  /** With `fixed`, the record's own moves cannot be undone. */
  load(record: GameRecord, options?: { readOnly?: boolean; fixed?: boolean; trail?: Trail }): void;
  close(): void;
  /** Plays one gesture: all its moves or none. Then it passes any step that offers nothing. */
  play(moves: readonly Move[]): Refusal | null;
  /** Takes back one gesture. Any but a plain undo must be `agreed`, and marks the game as assisted. */
  undo(agreed?: boolean): void;
  redo(): void;
  /** Takes the place of any plan that was kept before. */
  keep(plan: KeptPlan | null): void;
  markAssisted(mark: Assist): void;
  resign(): void;
}

type Status = Pick<GameStore, 'record' | 'frames' | 'readOnly'>;

/** No move can be made or taken back. */
export const isLocked = ({ record, readOnly }: Status): boolean =>
  !record || readOnly || record.resigned === true;

/** The index of the first frame of your last gesture, or 0. The automatic moves after it are part of it. */
const lastGesture = ({ frames, joined }: GameStore): number =>
  frames.findLastIndex((frame, index) => !frame.automatic && !joined.includes(index));

export type UndoKind = 'plain' | 'pastReveal' | 'pastEnd';

export function undoKind(game: GameStore): UndoKind | null {
  const index = lastGesture(game);
  if (isLocked(game) || index < game.floor) return null;
  if (game.view?.step === 'over') return 'pastEnd';
  return game.frames.slice(index).some(({ revealed }) => revealed) ? 'pastReveal' : 'plain';
}

const CLOSED = {
  ...NO_TRAIL,
  record: null,
  frames: [],
  view: null,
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

const gestureKey = (moves: readonly Move[]): string => moves.map(moveKey).join();

/** A trial has a store of its own, which nothing saves. */
export const createGameStore = () =>
  create<GameStore>()((set, get) => {
    function play(moves: readonly Move[]): Refusal | null {
      const { record, frames: before, joined, undone } = get();
      if (!record || isLocked(get())) return { reason: 'locked' };
      let frames = [...before];
      for (const move of moves) {
        const frame = nextFrame(lastFrame(frames), move);
        if (typeof frame === 'string') return { move, reason: frame };
        frames.push(frame);
      }
      frames = settled(frames);
      if (frames.length - 1 > MAX_MOVES) return { reason: 'tooLong' };
      const later = moves.slice(1).map((_, index) => before.length + index + 1);
      // Making the undone move again by hand loses nothing of what followed it.
      const redone = gestureKey(undone.at(-1) ?? []) === gestureKey(moves);
      set({
        ...position(stamped(record), frames),
        joined: later.length > 0 ? [...joined, ...later] : joined,
        undone: redone ? undone.slice(0, -1) : NO_TRAIL.undone,
        freshFrom: before.length,
      });
      return null;
    }

    function amend(change: (record: GameRecord) => GameRecord): void {
      const { record } = get();
      if (record && !isLocked(get())) set({ record: stamped(change(record)) });
    }

    return {
      ...CLOSED,
      load(record, { readOnly = false, fixed = false, trail } = {}) {
        const frames = framesOf(record);
        const shown = position(record, record.resigned ? frames : settled(frames));
        set({
          ...CLOSED,
          ...trail,
          ...shown,
          readOnly,
          floor: fixed ? frames.length : (record.takenOverAt ?? 0) + 1,
        });
      },
      close: () => set(CLOSED),
      play,
      undo(agreed = false) {
        const { record, frames, joined, undone } = get();
        const kind = undoKind(get());
        if (!record || !kind || (kind !== 'plain' && !agreed)) return;
        const start = lastGesture(get());
        const end = frames.findLastIndex(({ automatic }) => !automatic) + 1;
        set({
          ...position(stamped(kind === 'plain' ? record : marked(record, 'rewind')), frames.slice(0, start)),
          joined: joined.filter((index) => index < start),
          undone: [...undone, frames.slice(start, end).flatMap(({ move }) => move ?? [])],
          freshFrom: Infinity,
        });
      },
      redo() {
        const gesture = get().undone.at(-1);
        if (gesture) play(gesture);
      },
      keep: (plan) => set({ plan }),
      markAssisted: (mark) => amend((record) => marked(record, mark)),
      resign: () => amend((record) => ({ ...record, resigned: true })),
    };
  });

export const useGame = createGameStore();
