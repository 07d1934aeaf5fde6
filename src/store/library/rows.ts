/** The shapes of what is stored. The home screen loads this, so it needs no rule of the game. */
import type { Difficulty, Pool, Twist } from '../../engine';
import type { Assist, GameRecord, SheetRecord } from '../../records';
import type { Naming } from '../../records/naming';
import { latestStored } from '../versions';

export type AnyRecord = GameRecord | SheetRecord;

/** A record as it is kept. `writer` and `revision` together name one state of its moves. */
export interface Saved {
  writer: string;
  revision: number;
  record: AnyRecord;
}

interface Summary extends Naming {
  id: string;
  createdAt: string;
  updatedAt: string;
  /** Of a game's setup, or of all that is on a sheet. */
  print: string;
  /** It is scored with an owner's figures. */
  ownFigures?: boolean;
  /** The twists that are on, if any is. It then counts for no printed level. */
  houseRules?: Twist[];
  /** A sheet is `playing` until it is declared finished. */
  result: 'playing' | 'won' | 'lost' | 'shared' | 'resigned';
  you: { total: number; lines: Record<string, number> };
  andrew: Summary['you'];
}

export interface GameRow extends Summary {
  kind: 'game';
  difficulty: Difficulty;
  /** The rank above Expert whose house rules it has. */
  rank?: number;
  chapter?: string;
  takenOverAt?: number;
  pool: Pool;
  deck: string;
  round: number;
  moves: number;
  assisted: Assist[];
  guest: boolean;
  playedBy?: string;
  byCoach?: boolean;
  /** The date whose deal of the day it has. */
  day?: string;
  /** The first two releases did not note it. */
  begunOn?: string;
}

export interface SheetRow extends Summary {
  kind: 'sheet';
  difficulty?: Difficulty;
  /** The round that the companion has reached, while it is running Andrew. */
  round?: number;
}

/** All that lists and statistics need, so that they replay nothing. */
export type Row = GameRow | SheetRow;

/** A chapter has its own goals, and a game that was taken over is only partly yours, so neither counts for a level. */
export const isOfCampaign = ({ chapter, takenOverAt }: GameRow): boolean =>
  chapter !== undefined || takenOverAt !== undefined;

function holds(value: unknown, field: string): boolean {
  const stored = latestStored(value);
  return stored.ok && field in stored.value;
}

export const isRow = (value: unknown): value is Row => holds(value, 'print');
export const isSaved = (value: unknown): value is Saved => holds(value, 'record');

/** What is kept under one id. It comes from the disk, so either part may be missing or damaged. */
export interface Slot {
  saved?: unknown;
  row?: unknown;
  /** The disk did not answer, so nothing is known. */
  unreadable?: boolean;
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 32).toString(32)).join('');

export const now = (): string => new Date().toISOString();
