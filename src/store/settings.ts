import { create } from 'zustand';
import { DIFFICULTIES, POOLS } from '../engine';
import { LANGUAGES } from '../words/languages';

const KEY = 'carnegie-solo:settings';
/** Settings are read one by one, so a new one needs no new version. */
const SETTINGS_VERSION = 1;

/** What each setting may be, its default first. */
const VALUES = {
  theme: ['system', 'light', 'dark'],
  /** `system` follows the browser's languages. */
  language: ['system', ...Object.keys(LANGUAGES)],
  animate: [true, false],
  /** Of Andrew's turn. */
  pace: ['steady', 'slow', 'quick'],
  sound: [false, true],
  /** Mark on the table what Andrew's next card could take. */
  threats: [false, true],
  /** Ask before forfeiting something usable. */
  warnings: [true, false],
  difficulty: DIFFICULTIES,
  /** The rank above Expert that was last chosen, or 0 for none. */
  rank: Array.from({ length: 13 }, (_, rank) => rank),
  pool: POOLS,
  andrewSkipsTwins: [false, true],
  actionChoiceTile: [false, true],
  newBeginning: [false, true],
  /** The player has been told that this browser may clear the library. */
  toldOfStorage: [false, true],
} as const;

export type Settings = { [Name in keyof typeof VALUES]: (typeof VALUES)[Name][number] } & {
  /** When the whole library was last exported, in milliseconds since 1970. */
  exportedAt?: number;
};

/** Each setting falls back alone, so that one bad value costs no other. */
function readSettings(): Settings {
  let stored: Record<string, unknown> = {};
  try {
    stored = Object(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  const chosen = Object.fromEntries(
    Object.entries(VALUES).map(([name, values]) => [
      name,
      values.find((value) => value === stored[name]) ?? values[0],
    ]),
  ) as Omit<Settings, 'exportedAt'>;
  const { exportedAt } = stored;
  return typeof exportedAt === 'number' ? { ...chosen, exportedAt } : chosen;
}

export const useSettings = create<Settings & { set(change: Partial<Settings>): void }>((set, get) => ({
  ...readSettings(),
  set(change) {
    set(change);
    try {
      localStorage.setItem(KEY, JSON.stringify({ stored: SETTINGS_VERSION, ...get() }));
    } catch {
      // With storage full or blocked, a setting lasts until the tab is closed.
    }
  },
}));

globalThis.addEventListener?.('storage', ({ key }) => key === KEY && useSettings.setState(readSettings()));
