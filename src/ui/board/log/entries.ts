import type { GameEvent } from '../../../engine';
import type { Frame } from '../../../store/game/frames';
import { eventWords, isAndrews, STEP_NAMES } from '../../../words';

export interface LogEntry {
  round: number;
  by: 'you' | 'andrew' | 'app';
  text: string;
}

const known = new WeakMap<Frame, LogEntry[]>();

function entriesOf(frame: Frame, before: Frame): LogEntry[] {
  const entries: LogEntry[] = [];
  let { round } = before.state;
  if (frame.automatic)
    entries.push({
      round,
      by: 'app',
      text: `The ${STEP_NAMES[before.state.step]} step had nothing more to offer, and passed.`,
    });
  for (const event of frame.events) {
    if (event.type === 'roundBegan') round = event.round;
    const text = eventWords(frame.state, event);
    const by = isAndrews(event) ? 'andrew' : 'you';
    const last = entries.at(-1);
    if (by === 'you' && last?.by === by) last.text += ` ${text}`;
    else if (text) entries.push({ round, by, text });
  }
  return entries;
}

/** What happened in the frames from an index on, in words. */
export function logEntries(frames: readonly Frame[], from = 1): LogEntry[] {
  return frames.slice(from).flatMap((frame, offset) => {
    const before = frames[from + offset - 1];
    const entries = known.get(frame) ?? (before ? entriesOf(frame, before) : []);
    known.set(frame, entries);
    return entries;
  });
}

/** The events of the round in play. */
export function roundEvents(frames: readonly Frame[]): GameEvent[] {
  const began = frames.findLastIndex(({ events }) =>
    events.some(({ type }) => type === 'roundBegan' || type === 'gameEnded'),
  );
  return frames
    .slice(Math.max(0, began))
    .flatMap(({ events }) => events)
    .filter(({ type }) => type !== 'cardFiled');
}
