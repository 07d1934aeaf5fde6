import {
  passesByItself,
  reduce,
  reveals,
  startGame,
  type GameEvent,
  type GameState,
  type Move,
  type Reason,
} from '../../engine';
import { replayChecked, type Played } from '../../records';

/** A game after some number of moves: frame n follows move n − 1, and frame 0 is the deal. */
export interface Frame {
  state: GameState;
  move: Move | null;
  events: GameEvent[];
  /** The move was a `done` for a step that offered nothing. */
  automatic: boolean;
  /** The move turned a card or showed a new back. */
  revealed: boolean;
}

export function nextFrame({ state }: Frame, move: Move): Frame | Reason {
  const result = reduce(state, move);
  if (!result.ok) return result.reason;
  return {
    state: result.state,
    move,
    events: result.events,
    automatic: move.type === 'done' && passesByItself(state),
    revealed: reveals(state, move),
  };
}

export const lastFrame = (frames: readonly Frame[]): Frame => frames[frames.length - 1] as Frame;

/** Every position of a record that `readGame` has accepted. */
export function framesOf(record: Played): Frame[] {
  const frames: Frame[] = [
    { state: startGame(record), move: null, events: [], automatic: false, revealed: false },
  ];
  replayChecked(record, (_, move) => {
    frames.push(nextFrame(lastFrame(frames), move) as Frame);
    return lastFrame(frames).state;
  });
  return frames;
}

/** The frames, followed by a `done` for each step that passes by itself. */
export function settled(frames: Frame[]): Frame[] {
  const last = lastFrame(frames);
  const frame = passesByItself(last.state) && nextFrame(last, { type: 'done' });
  return frame && typeof frame !== 'string' ? settled([...frames, frame]) : frames;
}

/** The index of the frame of your last own move, or 0. Undo takes back that move and the automatic ones after it. */
export const lastOwnMove = (frames: readonly Frame[]): number =>
  frames.findLastIndex((frame) => !frame.automatic);
