/** What a game's record does not hold, but should outlast a reload. It is kept for the last few games played. */
import type { Move } from '../../engine';
import type { GameRecord } from '../../records';
import { fingerprint } from '../../records/identity';
import type { KeptPlan } from './keptPlan';

const KEY = 'carnegie-solo:trails';
const MOST_GAMES = 20;

export interface Trail {
  /** The frames whose move was made by the same gesture as the one before. */
  joined: readonly number[];
  /** Undone gestures, the next to redo last. */
  undone: readonly (readonly Move[])[];
  guideLeft: boolean;
  plan: KeptPlan | null;
}

export const NO_TRAIL: Trail = { joined: [], undone: [], guideLeft: false, plan: null };

/** `from` names the position that `undone` goes on from. */
type Stored = Trail & { id: string; from?: string };

function storedTrails(): Stored[] {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? '[]') as Stored[]).filter(({ joined, undone, plan }) =>
      [joined, ...undone, ...(plan ? [plan.deck, plan.moves, plan.skipped] : [])].every(Array.isArray),
    );
  } catch {
    // Storage is blocked, or this is damaged. The games themselves are not in it.
    return [];
  }
}

/** If the game has since been played elsewhere, what was undone here no longer follows from it. */
export function readTrail({ id, moves }: GameRecord): Trail {
  const { joined, undone, guideLeft, plan, from } = {
    ...NO_TRAIL,
    ...storedTrails().find((each) => each.id === id),
  };
  return {
    joined,
    guideLeft,
    plan,
    undone: undone.length > 0 && from === fingerprint(moves) ? undone : NO_TRAIL.undone,
  };
}

function store(trails: Stored[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(trails.slice(0, MOST_GAMES)));
  } catch {
    // With storage full or blocked, a trail lasts until the tab is closed.
  }
}

export function writeTrail({ id = '', moves }: GameRecord, { joined, undone, guideLeft, plan }: Trail): void {
  const from = undone.length > 0 ? fingerprint(moves) : undefined;
  store([{ id, joined, undone, guideLeft, plan, from }, ...storedTrails().filter((each) => each.id !== id)]);
}

export const reopenGuide = (id: string): void =>
  store(storedTrails().map((each) => (each.id === id ? { ...each, guideLeft: false } : each)));
