import type { Game, Scorable, SheetRecord } from '../../records';
import {
  continues,
  fingerprint,
  setupFingerprint,
  sheetFingerprint,
  withMarks,
} from '../../records/identity';
import { toBin } from './bin';
import { isOfGame, takingLater } from './collections';
import { write, writeAll, writeToDisk, type Write } from './database';
import { addEntries, additions, listLibrary, MAX_NAME, MAX_SEED, readEntry } from './entries';
import { BATCH, type OnProgress, type Reading } from './reading';
import { isFinished, randomId, readSaved, recordIn, slotOf, type LibraryEntry, type Row } from './stored';

const MAX_ID = 200;

/** A file's sheet that has the id of one in the library, or with no id its name, and other contents. */
export interface RivalSheet {
  sheet: SheetRecord;
  kept: Row;
}

export interface Imported {
  /** Where it now is in the library. */
  id: string;
  /**
   * `behind`: the library has more of it. `beside`: it differs from its namesake, and both are kept.
   * `rival`: nothing was done, and the player must choose.
   */
  outcome: 'added' | 'same' | 'extended' | 'behind' | 'beside' | 'rival';
  rival?: RivalSheet;
}

/** How an incoming item stands to a kept one with the same print, from the closest match down. */
const MATCHES = ['same', 'behind', 'extended'] as const;

const isDraft = (item: Scorable): boolean => item.kind === 'sheet' && item.sheet.draft === true;

function matchOf(incoming: Scorable, kept: Scorable): (typeof MATCHES)[number] | undefined {
  if (incoming.kind === 'sheet' || kept.kind === 'sheet')
    return isDraft(kept) && !isDraft(incoming) ? 'extended' : 'same';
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
function mergedGame(id: string, incoming: Game, kept: LibraryEntry & { kind: 'game' }) {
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

function merged(id: string, incoming: Scorable, kept: LibraryEntry) {
  if (kept.kind === 'game') return incoming.kind === 'game' && mergedGame(id, incoming.game, kept);
  const { draft, ...sheet } = kept.sheet;
  const same = incoming.kind === 'sheet' && sheetFingerprint(incoming.sheet) === sheetFingerprint(sheet);
  return same && slotOf(id, { kind: 'sheet', sheet });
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
  const playedBy = record.playedBy?.slice(0, MAX_NAME);
  return { kind: 'game', game: { state, record: withMarks({ ...record, ...notes, seed, playedBy }) } };
}

export interface ImportOptions {
  onProgress?: OnProgress;
  signal?: AbortSignal;
  /** Stop at the first thing that the disk refuses, and keep nothing in memory. */
  diskOnly?: boolean;
}

/**
 * Adds games and sheets to the library. Nothing that is there loses a move or a mark. An item that was not reached,
 * because of `signal` or `diskOnly`, has no result.
 */
export async function importItems(
  items: readonly Scorable[],
  { onProgress, signal, diskOnly = false }: ImportOptions = {},
): Promise<Imported[]> {
  const { rows, damaged, unreadable } = await listLibrary();
  let failed = diskOnly && unreadable;
  const sheets = rows.filter((row) => row.kind === 'sheet');
  const taken = new Set([...rows, ...damaged].map(({ id }) => id));
  const byPrint = new Map<string, string[]>();
  const index = (print: string, id: string) => byPrint.set(print, [...(byPrint.get(print) ?? []), id]);
  for (const { print, id } of rows) index(print, id);
  // Two games that one file keeps apart stay apart.
  const claimed = new Set<string>();
  const unwritten = new Map<string, Scorable>();

  async function save(writes: Write[]) {
    if (diskOnly) failed ||= !(await writeToDisk(writes));
    else await writeAll(writes);
  }

  async function flush() {
    if (unwritten.size > 0) await save(additions(unwritten));
    if (!failed) unwritten.clear();
  }

  async function closest(item: Scorable, print: string) {
    const { id } = recordIn(item);
    const found = [];
    for (const other of byPrint.get(print) ?? []) {
      if (id !== undefined && other !== id && (familyOf(other) !== familyOf(id) || claimed.has(other)))
        continue;
      if (unwritten.has(other)) await flush();
      const opened = await readEntry(other);
      failed ||= diskOnly && opened.status === 'unreadable';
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
    if (match?.adds) {
      const change: Write['change'] = ({ saved }) => {
        const entry = readSaved(saved);
        const slot = entry.ok && merged(match.id, item, entry.value);
        kept = Boolean(slot);
        return slot ? [[match.id, slot]] : [];
      };
      await save([{ id: match.id, change }]);
    }
    if (match && kept) return { id: match.id, outcome: match.outcome };

    if (item.kind === 'sheet') {
      const { id, name } = item.sheet;
      const namesake = sheets.find((row) => (id === undefined ? name && row.name === name : row.id === id));
      if (namesake && !claimed.has(namesake.id))
        return { id: namesake.id, outcome: 'rival', rival: { sheet: item.sheet, kept: namesake } };
    }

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
    if (signal?.aborted) break;
    const result = await importItem(tidied(item));
    if (failed) break;
    claimed.add(result.id);
    results.push(result);
    if (results.length % BATCH > 0) continue;
    await flush();
    onProgress?.(results.length, items.length);
  }
  await flush();
  const lost = results.findIndex(({ id }) => unwritten.has(id));
  return lost < 0 ? results : results.slice(0, lost);
}

export interface ImportReport {
  results: Imported[];
  /** How many games and sheets were not reached. */
  left: number;
  /** How many values of the features' data were new, or later than the library's. */
  dataTaken: number;
  stopped?: 'cancelled' | 'refused';
}

/** Imports a whole library. What it reports as imported is on the disk. */
export async function importLibrary(
  { items, data }: Pick<Reading, 'items' | 'data'>,
  options: Omit<ImportOptions, 'diskOnly'> = {},
): Promise<ImportReport> {
  const results = await importItems(items, { ...options, diskOnly: true });
  const report: ImportReport = { results, left: items.length - results.length, dataTaken: 0 };
  if (report.left > 0) return { ...report, stopped: options.signal?.aborted ? 'cancelled' : 'refused' };
  const landed = new Map(items.map((item, index) => [recordIn(item).id, results[index]?.id]));
  const writes = data.map((value) => {
    const key = (isOfGame(value) && landed.get(value.key)) || value.key;
    return takingLater({ ...value, key }, () => report.dataTaken++);
  });
  for (let at = 0; at < writes.length; at += BATCH) {
    if (options.signal?.aborted) return { ...report, stopped: 'cancelled' };
    if (!(await writeToDisk(writes.slice(at, at + BATCH)))) return { ...report, stopped: 'refused' };
  }
  return report;
}

/** Settles a rival sheet, and returns where the file's now is. A sheet that is replaced goes to the bin. */
export async function settleRival({ sheet, kept }: RivalSheet, choice: 'replace' | 'both'): Promise<string> {
  if (choice === 'replace') {
    await write(kept.id, toBin(kept.id, randomId(), slotOf(kept.id, { kind: 'sheet', sheet })));
    return kept.id;
  }
  const id = `${familyOf(kept.id)}~${randomId()}`;
  const name = sheet.name === kept.name ? `${sheet.name ?? 'Score sheet'} (from a file)` : sheet.name;
  await addEntries([[id, { kind: 'sheet', sheet: { ...sheet, name } }]]);
  return id;
}
