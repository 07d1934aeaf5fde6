/** The shape of the Reference. */
import type { Action, BoardTarget, Project, Side, TabSpace, TrackSpace } from '../../engine';
import type { Played } from '../../records';
import type { Topic } from '..';
import type { Worth } from '../departmentWorth';
import type { SYMBOLS } from './symbols';

/** The name of an icon. */
export type Emblem = keyof typeof SYMBOLS;

/** Something for the screen to draw. */
export type Picture =
  | { of: 'symbols' }
  | { of: 'stations'; stations: readonly number[] }
  | { of: 'vpCards'; values: readonly number[] }
  | { of: 'tab'; project: Project; sides: Record<Side, readonly TabSpace[]> }
  | { of: 'track'; spaces: readonly TrackSpace[] }
  /** Each row is what it does, then the one or two keys that do it. */
  | { of: 'shortcuts'; rows: string[][] };

/** A worked position: a game after its first `moves`, with some pieces pointed at. */
export interface Example {
  game: Played;
  moves: number;
  parts: ('tabs' | 'wholeMap' | 'supply' | 'company' | 'tracks')[];
  pieces: BoardTarget[];
  caption: string;
}

/** The smallest thing that a search finds. */
export interface HelpEntry {
  title: string;
  topic?: Topic;
  /** Paragraphs. */
  text?: string[];
  /** A numbered list, after the paragraphs. */
  steps?: string[];
  table?: { head: string[]; rows: string[][] };
  picture?: Picture;
  example?: Example;
  /** What a Department was measured to be worth. */
  worth?: Worth;
  /** Leads to another screen. */
  link?: { words: string } & ({ to: 'box' } | { to: 'puzzles'; theme: string });
  /** What the picture shows, and other words that someone might search by. */
  keywords?: string;
  /** Drawn as a small tile, side by side with its neighbours. */
  tile?: { icon: Emblem; type?: Action; number?: number };
}

export interface Section {
  id: Topic | 'overview' | 'options' | 'credits';
  title: string;
  icon: Emblem;
  /** Other words for its title, which find the whole section. */
  keywords?: string;
  entries: HelpEntry[];
}
