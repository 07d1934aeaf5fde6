/** Merges a file's reviews, practice and box into the library's. */
import type { GameRecord } from '../../records';
import type { Box } from '../../records/box';
import { fingerprint } from '../../records/identity';
import type { DataRecord } from '../../records/library';
import { changeOf, dataId, isOfGame, readHeld, readRecord, type Held, type Topic } from './collections';
import { readSlot, type Write } from './database';
import { readEntry } from './entries';
import { formOf, isTopic } from './topics';

export interface DataReport {
  /** How many values of each topic are new, or gained something. */
  gained: Partial<Record<Topic, number>>;
  /** How many values were left out, because only a later release can merge them. */
  later: number;
  /** Your box as it was, and the file's. */
  boxes?: { ours?: Box; theirs: Box };
}

const isSame = (a: unknown, b: unknown): boolean => fingerprint([a]) === fingerprint([b]);

/** The game that a merge may need. It takes a replay, so it is read only if there are two values to merge. */
async function gameOf(data: DataRecord): Promise<GameRecord | undefined> {
  if (!isOfGame(data)) return undefined;
  const held = readHeld((await readSlot(dataId(data.topic, data.key))).saved);
  if (!('data' in held) || isSame(held.data.value, data.value)) return undefined;
  const opened = await readEntry(data.key);
  return opened.status === 'open' && opened.entry.kind === 'game' ? opened.entry.game.record : undefined;
}

/** The write that merges one of a file's values, and adds to the report once it is on the disk. */
export async function dataImport(data: DataRecord, report: DataReport): Promise<Write> {
  const { topic } = data;
  const form = formOf(topic);
  const theirs = readRecord(data, form);
  const game = await gameOf(data);

  /** What to store, or `later` if the two differ and this release cannot merge them. */
  function merged(ours: Held<unknown>): DataRecord | 'later' | undefined {
    if (theirs.status === 'damaged') return undefined;
    // A later version of a known topic would take the key, and nothing could be saved there until an update.
    if (!('data' in ours)) return form && theirs.status === 'later' ? 'later' : data;
    if (!form || ours.status !== 'sound' || theirs.status !== 'sound')
      return isSame(ours.data.value, data.value) ? undefined : 'later';
    const value = form.merge(ours.value, theirs.value, game);
    // A merge may also put a value in order, which is no gain.
    if (isSame(value, form.merge(ours.value, ours.value, game))) return undefined;
    const updatedAt = data.updatedAt > ours.data.updatedAt ? data.updatedAt : ours.data.updatedAt;
    return { ...data, version: form.version, updatedAt, value };
  }

  let before: Held<unknown>;
  let outcome: ReturnType<typeof merged>;
  return {
    ...changeOf(data, form, (ours) => {
      [before, outcome] = [ours, merged(ours)];
      return outcome === 'later' ? undefined : outcome;
    }),
    onStored() {
      if (outcome === 'later') report.later++;
      else if (outcome && isTopic(topic)) report.gained[topic] = (report.gained[topic] ?? 0) + 1;
      if (topic !== 'box' || theirs.status !== 'sound' || outcome === 'later') return;
      const ours = before.status === 'sound' ? (before.value as Box) : undefined;
      report.boxes = { ours, theirs: theirs.value as Box };
    },
  };
}
