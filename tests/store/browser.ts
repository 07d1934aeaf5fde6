import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore } from 'idb-keyval';
import { vi } from 'vitest';
import { readScorable } from '../../src/records';
import { fullGame } from '../support/examples';

/** Empty storage, which the tabs opened afterwards share. */
export function newBrowser() {
  vi.restoreAllMocks();
  const items = new Map();
  // Later versions of Node have Web Locks, with which these tabs would lock each other out.
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  });
}

export const disk = () => createStore('carnegie-solo', 'library');

export const fillDisk = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

/** Makes the next few transactions throw, as they do once iOS has dropped the connection. */
export function dropConnection(times = Infinity) {
  const { transaction } = IDBDatabase.prototype;
  return vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...request) {
    if (times-- > 0) throw new DOMException('The connection is closing.', 'InvalidStateError');
    return transaction.apply(this, request);
  });
}

/** The store's modules, with a memory of their own. These tabs have no locks and hear nothing of each other. */
export async function newTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../src/store/library/database')),
    ...(await import('../../src/store/library/exporting')),
    ...(await import('../../src/store/game/inPlay')),
    ...(await import('../../src/store/library/starting')),
    ...(await import('../../src/store/library/importing')),
    ...(await import('../../src/store/library/entries')),
    ...(await import('../../src/store/library/bin')),
    ...(await import('../../src/store/library/collections')),
    ...(await import('../../src/store/library/reading')),
    ...(await import('../../src/store/library/seen')),
    ...(await import('../../src/store/library/sheets')),
    ...(await import('../../src/store/library/summaries')),
    ...(await import('../../src/store/game/session')),
    ...(await import('../../src/store/settings')),
  };
  const game = () => tab.useGame.getState();
  return {
    ...tab,
    game,
    sit: (id) =>
      new Promise((resolve) => {
        const session = tab.openSession(id, () => resolve(session));
      }),
    /** Plays the next of the full game's moves. */
    step: () => game().play([fullGame.input.moves[game().record.moves.length]]),
    stored: async (id) => (await tab.openEntry(id)).entry.game.record,
    rows: async () => (await tab.listLibrary()).rows,
    bring: (...inputs) => tab.importItems(inputs.map((input) => readScorable(input).value)),
  };
}

/** The full game's first moves. */
export const upTo = (count, notes = {}) => ({
  ...fullGame.input,
  moves: fullGame.input.moves.slice(0, count),
  ...notes,
});

/** A first move that is not the full game's. */
export const OTHER_TABS = {
  ...fullGame.input.moves[0],
  housing: fullGame.input.moves[0].housing === 'A' ? 'B' : 'A',
};
