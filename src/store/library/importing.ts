import type { Scorable, SheetRecord } from '../../records';
import { cut } from '../../records/cut';
import { fingerprint, setupFingerprint, sheetFingerprint, withMarks } from '../../records/identity';
import { tagged } from '../../records/naming';
import { toBin } from './bin';
import { isOfGame } from './collections';
import { write, writeAll, writeToDisk, type Write } from './database';
import { addEntries, additions, listLibrary, MAX_NAME, MAX_SEED, readEntry } from './entries';
import { dataImport, type DataReport } from './importingData';
import { MATCHES, mergeEntries, rivalNames, type Merged, type RivalName } from './mergingEntries';
import { BATCH, type OnProgress, type Reading } from './reading';
import { isFinished, randomId, readSaved, recordIn, slotOf, type Row } from './stored';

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
  /** The library's copy gained a name, a mark or a resignation, and no move. */
  noted?: boolean;
  rival?: RivalSheet;
  rivalNames?: RivalName[];
}

/** A copy's id is its original's, a tilde and a suffix. */
const familyOf = (id: string): string => id.split('~')[0] ?? id;

/** Within the limits that let it grow to 5,000 moves and still be exported as a record. */
function tidied(item: Scorable): Scorable {
  const { id, name } = recordIn(item);
  const usable = id === undefined || (id.length <= MAX_ID && !/\p{Surrogate}/u.test(id));
  const notes = { id: usable ? id : fingerprint(id), name: name && cut(name, MAX_NAME) };
  if (item.kind === 'sheet') return { kind: 'sheet', sheet: { ...item.sheet, ...notes } };
  const { record, state } = item.game;
  const seed = record.seed !== undefined && record.seed.length > MAX_SEED ? undefined : record.seed;
  const playedBy = record.playedBy && cut(record.playedBy, MAX_NAME);
  return { kind: 'game', game: { state, record: withMarks({ ...record, ...notes, seed, playedBy }) } };
}

const isGuest = (item: Scorable): boolean => item.kind === 'game' && item.game.record.guest === true;
const isOver = (item: Scorable): boolean => item.kind === 'game' && isFinished(item.game);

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
    const found: (Merged & { id: string })[] = [];
    for (const other of byPrint.get(print) ?? []) {
      if (id !== undefined && other !== id && (familyOf(other) !== familyOf(id) || claimed.has(other)))
        continue;
      if (unwritten.has(other)) await flush();
      const opened = await readEntry(other);
      failed ||= diskOnly && opened.status === 'unreadable';
      if (opened.status !== 'open') continue;
      // With no id of its own, someone else's game could pass for yours.
      if (id === undefined && isGuest(item) && !isGuest(opened.entry)) continue;
      const merged = mergeEntries(opened.entry, item);
      if (merged) found.push({ id: other, ...merged });
    }
    const rank = (each: (typeof found)[number]) => (each.id === id ? -1 : MATCHES.indexOf(each.match));
    return found.sort((a, b) => rank(a) - rank(b))[0];
  }

  /** Merges again as it writes, since another tab may just have moved. False if the two no longer match. */
  async function saveMerged(id: string, item: Scorable): Promise<boolean> {
    let matches = true;
    const change: Write['change'] = ({ saved }) => {
      const kept = readSaved(saved);
      const merged = kept.ok && mergeEntries(kept.value, item);
      matches = Boolean(merged);
      if (!merged) return [];
      // A change of notes alone keeps the stamp, so a tab that is playing the game goes on undisturbed.
      const playedOn = merged.match === 'extended' || isOver(merged.item) !== isOver(kept.value);
      return [[id, slotOf(id, merged.item, playedOn ? undefined : kept.value)]];
    };
    await save([{ id, change }]);
    return matches;
  }

  async function importItem(item: Scorable): Promise<Imported> {
    const print = item.kind === 'game' ? setupFingerprint(item.game.record) : sheetFingerprint(item.sheet);
    const found = await closest(item, print);
    if (found && (!found.gained || (await saveMerged(found.id, item))))
      return {
        id: found.id,
        outcome: found.match,
        noted: found.gained && found.match !== 'extended',
        rivalNames: rivalNames(found.id, recordIn(found.item), recordIn(item)),
      };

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
  data: DataReport;
  stopped?: 'cancelled' | 'refused';
}

/** Imports a whole library. What it reports as imported is on the disk. */
export async function importLibrary(
  { items, data }: Pick<Reading, 'items' | 'data'>,
  options: Omit<ImportOptions, 'diskOnly'> = {},
): Promise<ImportReport> {
  const results = await importItems(items, { ...options, diskOnly: true });
  const report: ImportReport = {
    results,
    left: items.length - results.length,
    data: { gained: {}, later: 0 },
  };
  if (report.left > 0) return { ...report, stopped: options.signal?.aborted ? 'cancelled' : 'refused' };
  const landed = new Map(items.map((item, index) => [recordIn(item).id, results[index]?.id]));
  const values = data.map((value) => ({
    ...value,
    key: (isOfGame(value) && landed.get(value.key)) || value.key,
  }));
  for (let at = 0; at < values.length; at += BATCH) {
    if (options.signal?.aborted) return { ...report, stopped: 'cancelled' };
    const writes = await Promise.all(
      values.slice(at, at + BATCH).map((value) => dataImport(value, report.data)),
    );
    if (!(await writeToDisk(writes))) return { ...report, stopped: 'refused' };
  }
  return report;
}

/** Settles a rival sheet, and returns the id that the file's sheet now has. A sheet that is replaced goes to the bin. */
export async function settleRival({ sheet, kept }: RivalSheet, choice: 'replace' | 'both'): Promise<string> {
  if (choice === 'replace') {
    await write(kept.id, toBin(kept.id, randomId(), slotOf(kept.id, { kind: 'sheet', sheet })));
    return kept.id;
  }
  const id = `${familyOf(kept.id)}~${randomId()}`;
  const naming = sheet.name === kept.name ? tagged(sheet, 'fromFile') : {};
  await addEntries([[id, { kind: 'sheet', sheet: { ...sheet, ...naming } }]]);
  return id;
}
