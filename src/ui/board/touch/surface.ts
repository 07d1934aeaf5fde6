import { createContext, use } from 'react';
import { must, type Amount, type GameEvent, type Move, type Table } from '../../../engine';
import type { Target } from './targets';

/** `sale` is legal once some goods are sold. */
export type Status = 'legal' | 'sale' | 'picked';

/** What the parts of the table draw, and what touching them does. Only `table` is needed to look. */
export interface Surface {
  table: Table;
  /** This round's events so far. */
  recent?: readonly GameEvent[];
  /** Keys of the pieces that a hint or a score item points at. */
  highlighted?: ReadonlySet<string>;
  statusOf?(key: string): Status | undefined;
  /** The moves that touching a piece could lead to. */
  movesAt?(key: string): readonly Move[];
  /** What touching it would cost, when that is not printed on it. */
  priceOf?(key: string): Amount | undefined;
  /** During play, what a tip needs in order to say why a piece cannot be used. */
  choosing?: { picks: readonly Target[]; barred?: string; begins(key: string): boolean };
  touch?(target: Target, byTouch: boolean): void;
}

export const SurfaceContext = createContext<Surface | null>(null);

export const useSurface = (): Surface => must(use(SurfaceContext), 'table');
