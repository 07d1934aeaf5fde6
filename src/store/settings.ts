import * as v from 'valibot';
import { create } from 'zustand';
import { DIFFICULTIES, POOLS } from '../engine';
import { isObject } from '../records/result';
import { STORED_VERSION } from './stored';

const KEY = 'carnegie-solo:settings';

const flag = (value: boolean) => v.fallback(v.boolean(), value);

/** Each setting falls back alone, so that one bad value costs no other. */
const schema = v.object({
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  animate: flag(true),
  /** Ask before forfeiting something usable. */
  warnings: flag(true),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), 'beginner'),
  pool: v.fallback(v.picklist(POOLS), 'base'),
  andrewSkipsTwins: flag(false),
  actionChoiceTile: flag(false),
});

export type Settings = v.InferOutput<typeof schema>;

function readSettings(): Settings {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? '');
    return v.parse(schema, isObject(stored) ? stored : {});
  } catch {
    return v.parse(schema, {});
  }
}

export const useSettings = create<Settings & { set(change: Partial<Settings>): void }>((set, get) => ({
  ...readSettings(),
  set(change) {
    set(change);
    try {
      localStorage.setItem(KEY, JSON.stringify({ stored: STORED_VERSION, ...get() }));
    } catch {
      // With storage full or blocked, a setting lasts until the tab is closed.
    }
  },
}));

globalThis.addEventListener?.('storage', ({ key }) => key === KEY && useSettings.setState(readSettings()));
