import { MAX_LIBRARY_BYTES, type Game, type Problem, type Result, type Scorable } from '../../records';
import {
  continues,
  fingerprint,
  setupFingerprint,
  sheetFingerprint,
  withMarks,
} from '../../records/identity';
import { readContents, readItem, type ItemPlace } from '../../records/library';
import { accept, refuse } from '../../records/result';
import { write } from './database';
import { addEntries, listLibrary, MAX_NAME, MAX_SEED, readEntry } from './entries';
import { isFinished, readSaved, recordIn, slotOf, type LibraryEntry } from './stored';

const MAX_ID = 200;
/** Reading gives way to the page this often. */
const SLICE_MS = 50;
/** A transaction costs far more than a record does, so new ones are saved this many at a time. */
const BATCH = 100;

export interface Reading {
  library: boolean;
  items: Scorable[];
  /** `upTo` is the game as far as its first illegal move. */
  problems: { place: ItemPlace; problem: Problem; upTo?: Game }[];
}

type Progress = (done: number, total: number) => void;

/** Checks all of a file. It changes nothing. */
export async function readFile(file: Blob, onProgress?: Progress): Promise<Result<Reading>> {
  if (file.size > MAX_LIBRARY_BYTES) return refuse({ code: 'fileTooLarge' });
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse({ code: 'unreadable' });
  const contents = readContents(new Uint8Array(buffer));
  if (!contents.ok) return contents;
  const { library, items } = contents.value;
  const reading: Reading = { library, items: [], problems: [] };
  let paused = Date.now();
  for (const [index, { place, input }] of items.entries()) {
    const item = readItem(input);
    if (item.ok) reading.items.push(item.value);
    else reading.problems.push({ place, problem: item.error, upTo: item.upTo });
    if (Date.now() - paused > SLICE_MS) {
      onProgress?.(index, items.length);
      await new Promise((resolve) => setTimeout(resolve));
      paused = Date.now();
    }
  }
  return accept(reading);
}

export interface Imported {
  /** Where it now is in the library. */
  id: string;
  /** `behind`: the library has more of it. `beside`: it differs from its namesake, and both are kept. */
  outcome: 'added' | 'same' | 'extended' | 'behind' | 'beside';
}

/** How an incoming item stands to a kept one with the same print, from the closest match down. */
const MATCHES = ['same', 'behind', 'extended'] as const;

function matchOf(incoming: Scorable, kept: Scorable): (typeof MATCHES)[number] | undefined {
  if (incoming.kind === 'sheet' || kept.kind === 'sheet') return 'same';
  const [theirs, ours] = [incoming.game.record.moves, kept.game.record.moves];
  if (continues(ours, theirs)) return ours.length === theirs.length ? 'same' : 'behind';
  return continues(theirs, ours) ? 'extended' : undefined;
}

function addsNotes(incoming: Scorable, kept: Scorable): boolean {
  if (incoming.kind === 'sheet' || kept.kind === 'sheet') return false;
  const [{ name, resigned, assisted = [] }, ours] = [incoming.game.record, kept.game.record];
  return (
    Boolean((name && !ours.name) || (resigned && !ours.resigned)) ||
    assisted.some((mark) => !ours.assisted?.includes(mark))
  );
}

/** The longer run, with the marks of both. It is judged again here, as another tab may just have moved. */
function merged(id: string, incoming: Game, kept: LibraryEntry & { kind: 'game' }) {
  const match = matchOf({ kind: 'game', game: incoming }, kept);
  if (!match) return undefined;
  const [theirs, ours] = [incoming.record, kept.game.record];
  const ahead = match === 'extended' || (match === 'same' && isFinished(incoming) && !isFinished(kept.game));
  const { moves, resigned, updatedAt } = ahead ? theirs : ours;
  const notes = { name: ours.name ?? theirs.name, resigned, updatedAt };
  const record = withMarks({ ...ours, ...notes, moves }, theirs.assisted);
  const game = { record, state: ahead ? incoming.state : kept.game.state };
  return slotOf(id, { kind: 'game', game }, ahead ? undefined : kept);
}

/** A copy's id is its original's, a tilde and a suffix. */
const familyOf = (id: string): string => id.split('~')[0] ?? id;

/** Within the limits that let it grow to 5,000 moves and still be exported as a record. */
function tidied(item: Scorable): Scorable {
  const { id, name } = recordIn(item);
  const usable = id === undefined || (id.length <= MAX_ID && !/\p{Surrogate}/u.test(id));
  const notes = { id: usable ? id : fingerprint(id), name: name?.slice(0, MAX_NAME) };
  if (item.kind === 'sheet') return { kind: 'sheet', sheet: { ...item.sheet, ...notes } };
  const { record, state } = item.game;
  const seed = record.seed !== undefined && record.seed.length > MAX_SEED ? undefined : record.seed;
  return { kind: 'game', game: { state, record: withMarks({ ...record, ...notes, seed }) } };
}

/** Adds games and sheets to the library. Nothing that is there loses a move or a mark. */
export async function importItems(items: readonly Scorable[], onProgress?: Progress): Promise<Imported[]> {
  const { rows, damaged } = await listLibrary();
  const taken = new Set([...rows, ...damaged].map(({ id }) => id));
  const byPrint = new Map<string, string[]>();
  const index = (print: string, id: string) => byPrint.set(print, [...(byPrint.get(print) ?? []), id]);
  for (const { print, id } of rows) index(print, id);
  // Two games that one file keeps apart stay apart.
  const claimed = new Set<string>();
  const unwritten = new Map<string, Scorable>();

  async function flush() {
    if (unwritten.size > 0) await addEntries(unwritten);
    unwritten.clear();
  }

  async function closest(item: Scorable, print: string) {
    const { id } = recordIn(item);
    const found = [];
    for (const other of byPrint.get(print) ?? []) {
      if (id !== undefined && other !== id && (familyOf(other) !== familyOf(id) || claimed.has(other)))
        continue;
      if (unwritten.has(other)) await flush();
      const opened = await readEntry(other);
      const outcome = opened.status === 'open' && matchOf(item, opened.entry);
      if (outcome)
        found.push({ id: other, outcome, adds: outcome === 'extended' || addsNotes(item, opened.entry) });
    }
    const rank = (match: Imported) => (match.id === id ? -1 : MATCHES.findIndex((m) => m === match.outcome));
    return found.sort((a, b) => rank(a) - rank(b))[0];
  }

  async function importItem(item: Scorable): Promise<Imported> {
    const print = item.kind === 'game' ? setupFingerprint(item.game.record) : sheetFingerprint(item.sheet);
    const match = await closest(item, print);
    let kept = match !== undefined;
    if (match?.adds && item.kind === 'game') {
      await write(match.id, ({ saved }) => {
        const entry = readSaved(saved);
        const slot = entry.ok && entry.value.kind === 'game' && merged(match.id, item.game, entry.value);
        kept = Boolean(slot);
        return slot ? [[match.id, slot]] : [];
      });
    }
    if (match && kept) return { id: match.id, outcome: match.outcome };

    const content = fingerprint([print, item.kind === 'game' && item.game.record.moves]);
    const own = recordIn(item).id ?? content;
    let id = own;
    for (let copy = 0; taken.has(id); copy++) id = `${familyOf(own)}~${fingerprint([content, copy])}`;
    unwritten.set(id, item);
    taken.add(id);
    index(print, id);
    return { id, outcome: id === own ? 'added' : 'beside' };
  }

  const results: Imported[] = [];
  for (const item of items) {
    const result = await importItem(tidied(item));
    claimed.add(result.id);
    results.push(result);
    if (results.length % BATCH > 0) continue;
    await flush();
    onProgress?.(results.length, items.length);
  }
  await flush();
  return results;
}
