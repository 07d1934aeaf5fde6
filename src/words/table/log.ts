import { t } from '@lingui/core/macro';
import type { GameEvent, Table } from '../../engine';
import { YOU, type Voice } from '../voice';
import { deedWords, eventWords, isAndrews, STEP_NAMES } from '..';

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

/** A card's slides, its cities and its tiles are each told at once, with the last of them. */
function wordsFor({ state, events }: LogFrame, event: GameEvent, voice: Voice): string {
  if (!['cardSlid', 'andrewBuilt', 'andrewTook'].includes(event.type)) return eventWords(state, event, voice);
  const alike = events.filter(({ type }) => type === event.type);
  return event === alike.at(-1) ? deedWords(state, alike) : '';
}

function entriesOf(frame: LogFrame, before: LogFrame, voice: Voice): LogEntry[] {
  const entries: LogEntry[] = [];
  let { round } = before.state;
  const step = STEP_NAMES[before.state.step];
  if (frame.automatic)
    entries.push({ round, by: 'app', text: t`The ${step} step had nothing more to offer.` });
  for (const event of frame.events) {
    if (event.type === 'roundBegan') round = event.round;
    const text = wordsFor(frame, event, voice);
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
