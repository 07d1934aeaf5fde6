/** A feature's own data, kept with the library and exported with it, one value to a key. */
import type { GameRecord } from '../../records';
import type { DataRecord } from '../../records/library';
import { isIntact, withChecksum } from '../checksum';
import { looseId, onChange, readLoose, readSlot, write, writeAll, type Write } from './database';
import { now } from './rows';

/** The keys of a topic that starts with this are the ids of games. */
const OF_GAME = 'game.';

export const isOfGame = ({ topic }: DataRecord): boolean => topic.startsWith(OF_GAME);

const idOf = (topic: string, key: string): string => looseId(`data:${topic}:${key}`);

function dataIn(saved: unknown): DataRecord | undefined {
  if (!isIntact(saved)) return undefined;
  const { stored, seal, ...data } = saved;
  return data as unknown as DataRecord;
}

export interface Form<T> {
  /** Of the values that this release writes. */
  version: number;
  /** Checks a value, which may have come from a file, and brings an older version up to date. */
  read(value: unknown, version: number): T | undefined;
  /**
   * What an import makes of two values under one key, with nothing of either lost. It is commutative, associative
   * and idempotent, so devices that exchange files end alike. `game` is the game that the key names, if it names one.
   */
  merge?(a: T, b: T, game?: GameRecord): T;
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
export function collection<T>(topic: string, form: Form<T>): Collection<T> {
  const { version, read } = form;

  function valueIn(saved: unknown): T | undefined {
    const data = dataIn(saved);
    return data && data.version <= version ? read(data.value, data.version) : undefined;
  }

  function update(key: string, change: (old: T | undefined) => T): Promise<void> {
    const [id, updatedAt] = [idOf(topic, key), now()];
    return write(id, ({ saved }) => {
      if ((dataIn(saved)?.version ?? 0) > version) return [];
      const data: DataRecord = { topic, key, version, updatedAt, value: change(valueIn(saved)) };
      return [[id, { saved: withChecksum(data) }]];
    });
  }

  return {
    form,
    async get(key) {
      const { saved, unreadable } = await readSlot(idOf(topic, key));
      if (unreadable) throw unreadableError();
      return valueIn(saved);
    },
    async all() {
      const { found, unreadable } = await readLoose(`data:${topic}`);
      if (unreadable && found.size === 0) throw unreadableError();
      const values = new Map<string, T>();
      for (const [key, saved] of found) {
        const value = valueIn(saved);
        if (value !== undefined) values.set(key, value);
      }
      return values;
    },
    put: (key, value) => update(key, () => value),
    update,
    remove: (key) => write(idOf(topic, key), () => [[idOf(topic, key), {}]]),
    onChange: (listener) => onChange((id) => id.startsWith(idOf(topic, '')) && listener()),
  };
}

/** Keyed by the id of a game in the library. Its values follow the game through an import, and go when it does. */
export const gameCollection = <T>(topic: string, form: Form<T>): Collection<T> =>
  collection(OF_GAME + topic, form);

export async function dropGameData(gameId: string): Promise<void> {
  const ids = [...(await readLoose('data', false)).found.keys()]
    .filter((key) => key.startsWith(OF_GAME) && key.slice(key.indexOf(':') + 1) === gameId)
    .map((key) => looseId(`data:${key}`));
  await writeAll(ids.map((id) => ({ id, change: () => [[id, {}]] })));
}

/** Every value of every topic, known to this release or not. */
export async function allData(): Promise<{ data: DataRecord[]; unreadable: boolean }> {
  const { found, unreadable } = await readLoose('data');
  return { data: [...found.values()].flatMap((saved) => dataIn(saved) ?? []), unreadable };
}

/** The write that takes a file's value if it is later than the library's. */
export function takingLater(data: DataRecord, onTaken: () => void): Write {
  const id = idOf(data.topic, data.key);
  let taken = false;
  return {
    id,
    change({ saved }) {
      const kept = dataIn(saved);
      taken =
        !kept || (kept.version <= data.version && Date.parse(kept.updatedAt) < Date.parse(data.updatedAt));
      return taken ? [[id, { saved: withChecksum(data) }]] : [];
    },
    onStored: () => taken && onTaken(),
  };
}
