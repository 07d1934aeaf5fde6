import type { GameEvent, Table } from '../../engine';
import { YOU, type Voice } from '../voice';
import { eventWords, isAndrews, slideWords, STEP_NAMES } from '..';

export interface LogEntry {
  round: number;
  by: 'you' | 'andrew' | 'app';
  text: string;
}

/** A position, and how the game came to it. */
export interface LogFrame {
  state: Table;
  events: readonly GameEvent[];
  /** Its step offered nothing, and passed by itself. */
  automatic: boolean;
}

const known = new WeakMap<LogFrame, { Name: string; entries: LogEntry[] }>();

function entriesOf(frame: LogFrame, before: LogFrame, voice: Voice): LogEntry[] {
  const entries: LogEntry[] = [];
  let { round } = before.state;
  if (frame.automatic)
    entries.push({
      round,
      by: 'app',
      text: `The ${STEP_NAMES[before.state.step]} step had nothing more to offer.`,
    });
  const slides = frame.events.filter((event) => event.type === 'cardSlid');
  for (const event of frame.events) {
    if (event.type === 'roundBegan') round = event.round;
    // All of a card's slides are told at once, with the last.
    if (event.type === 'cardSlid' && event !== slides.at(-1)) continue;
    const text =
      event.type === 'cardSlid'
        ? slideWords(frame.state, slides, voice)
        : eventWords(frame.state, event, voice);
    const by = isAndrews(event) ? 'andrew' : 'you';
    const last = entries.at(-1);
    if (by === 'you' && last?.by === by) last.text = `${last.text} ${text}`.trim();
    else if (text) entries.push({ round, by, text });
  }
  return entries;
}

/** What happened in the frames from an index on, in words. */
export function logEntries(frames: readonly LogFrame[], from = 1, voice: Voice = YOU): LogEntry[] {
  return frames.slice(from).flatMap((frame, offset) => {
    const before = frames[from + offset - 1];
    const told = known.get(frame);
    if (told?.Name === voice.Name) return told.entries;
    const entries = before ? entriesOf(frame, before, voice) : [];
    known.set(frame, { Name: voice.Name, entries });
    return entries;
  });
}

/** The events of the round in play. */
export function roundEvents(frames: readonly LogFrame[]): GameEvent[] {
  const began = frames.findLastIndex(({ events }) =>
    events.some(({ type }) => type === 'roundBegan' || type === 'gameEnded'),
  );
  return frames
    .slice(Math.max(0, began))
    .flatMap(({ events }) => events)
    .filter(({ type }) => type !== 'cardFiled');
}
