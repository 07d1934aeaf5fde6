/** A feature's own data, kept with the library and exported with it, one value to a key. */
import type { GameRecord } from '../../records';
import type { DataRecord } from '../../records/library';
import { isIntact, withChecksum } from '../checksum';
import { damagedSlot, noteDamage } from './damagedData';
import { looseId, onChange, readLoose, readSlot, writeAll, type Write } from './database';
import { now } from './rows';

/** A collection must have one of these, and `topics.ts` a form for each, so an import can miss none. */
export type Topic = 'box' | 'puzzle' | 'dailyPuzzle' | 'drill' | 'mistake' | 'chapter' | `game.${GameTopic}`;
type GameTopic = 'review' | 'summary';

/** The keys of a topic that starts with this are the ids of games. */
const OF_GAME = 'game.';

export const isOfGame = ({ topic }: DataRecord): boolean => topic.startsWith(OF_GAME);

export const dataId = (topic: string, key: string): string => looseId(`data:${topic}:${key}`);

export interface Form<T> {
  /** Of the values that this release writes. */
  version: number;
  /** Checks a value, which may have come from a file, and brings an older version up to date. */
  read(value: unknown, version: number): T | undefined;
  /**
   * What an import makes of the library's value and a file's, with nothing of either lost. It is commutative,
   * associative and idempotent, so devices that exchange files end alike. Only where the two contradict each other
   * may it favour `ours`, and then the player must be asked. `game` is the game that the key names, if it names one.
   */
  merge(ours: T, theirs: T, game?: GameRecord): T;
}

/** What a key holds. With no form to read it by, a value is as good as one that a later release wrote. */
export type Held<T> =
  | { status: 'none' | 'damaged' }
  | { status: 'later'; data: DataRecord }
  | { status: 'sound'; data: DataRecord; value: T };

export function readRecord<T>(data: DataRecord, form?: Form<T>): Held<T> {
  if (!form || data.version > form.version) return { status: 'later', data };
  const value = form.read(data.value, data.version);
  return value === undefined ? { status: 'damaged' } : { status: 'sound', data, value };
}

export function readHeld<T>(saved: unknown, form?: Form<T>): Held<T> {
  if (saved === undefined) return { status: 'none' };
  if (!isIntact(saved)) return { status: 'damaged' };
  const { stored, seal, ...data } = saved;
  return readRecord(data as unknown as DataRecord, form);
}

/**
 * The write that stores what `change` makes of a key's value, if it makes anything. A damaged value is never written
 * over: it moves to the library's damaged saves.
 */
export function changeOf<T>(
  { topic, key }: Pick<DataRecord, 'topic' | 'key'>,
  form: Form<T> | undefined,
  change: (held: Held<T>) => DataRecord | undefined,
): Write {
  const id = dataId(topic, key);
  return {
    id,
    change({ saved }) {
      const held = readHeld(saved, form);
      const data = change(held);
      const slot = data ? { saved: withChecksum(data) } : {};
      if (held.status !== 'damaged') return data ? [[id, slot]] : [];
      noteDamage(topic);
      return [damagedSlot(topic, key, saved), [id, slot]];
    },
  };
}

/** Moves a value that was found damaged to the library's damaged saves, where it can be downloaded. */
export function setAside<T>(topic: string, key: string, saved: unknown, form?: Form<T>): Promise<void> {
  const aside = damagedSlot(topic, key, saved);
  // The first write is only so that the lists of saves hear of it.
  return writeAll([{ id: aside[0], change: () => [] }, changeOf({ topic, key }, form, () => undefined)]);
}

/** `get` and `all` reject if the disk does not answer. */
export interface Collection<T> {
  form: Form<T>;
  get(key: string): Promise<T | undefined>;
  all(): Promise<Map<string, T>>;
  put(key: string, value: T): Promise<void>;
  /** No other tab comes between the reading and the writing. `change` may run more than once. */
  update(key: string, change: (old: T | undefined) => T): Promise<void>;
  remove(key: string): Promise<void>;
  onChange(listener: () => void): () => void;
}

const unreadableError = () => new Error('The browser’s storage did not answer.');

/** A value that a later release wrote is neither read nor overwritten. */
export function collection<T>(topic: Topic, form: Form<T>): Collection<T> {
  async function valueIn(key: string, saved: unknown): Promise<T | undefined> {
    const held = readHeld(saved, form);
    if (held.status === 'damaged') await setAside(topic, key, saved, form);
    return held.status === 'sound' ? held.value : undefined;
  }

  function update(key: string, change: (old: T | undefined) => T): Promise<void> {
    const head = { topic, key, version: form.version, updatedAt: now() };
    return writeAll([
      changeOf(head, form, (held) =>
        held.status === 'later'
          ? undefined
          : { ...head, value: change(held.status === 'sound' ? held.value : undefined) },
      ),
    ]);
  }

  return {
    form,
    async get(key) {
      const { saved, unreadable } = await readSlot(dataId(topic, key));
      if (unreadable) throw unreadableError();
      return valueIn(key, saved);
    },
    async all() {
      const { found, unreadable } = await readLoose(`data:${topic}`);
      if (unreadable && found.size === 0) throw unreadableError();
      const values = new Map<string, T>();
      for (const [key, saved] of found) {
        const value = await valueIn(key, saved);
        if (value !== undefined) values.set(key, value);
      }
      return values;
    },
    put: (key, value) => update(key, () => value),
    update,
    remove: (key) => writeAll([removal(dataId(topic, key))]),
    onChange: (listener) => onChange((id) => id.startsWith(dataId(topic, '')) && listener()),
  };
}

/** Keyed by the id of a game in the library. Its values follow the game through an import, and go when it does. */
export const gameCollection = <T>(topic: GameTopic, form: Form<T>): Collection<T> =>
  collection(`${OF_GAME}${topic}`, form);

const removal = (id: string): Write => ({ id, change: () => [[id, {}]] });

/** Every stored value of every topic, known to this release or not. */
export async function scanData(withValues = true) {
  const { found, unreadable } = await readLoose('data', withValues);
  const values = Array.from(found, ([place, saved]) => {
    const colon = place.indexOf(':');
    return { topic: place.slice(0, colon), key: place.slice(colon + 1), saved };
  });
  return { values, unreadable };
}

export async function dropGameData(gameId: string): Promise<void> {
  const { values } = await scanData(false);
  const ofGame = values.filter(({ topic, key }) => topic.startsWith(OF_GAME) && key === gameId);
  await writeAll(ofGame.map(({ topic, key }) => removal(dataId(topic, key))));
}
