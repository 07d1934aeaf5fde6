/** What a host hands to the board, and how it reaches the parts. */
import { createContext, use, useCallback, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import {
  editionOf,
  keyOf,
  must,
  type Amount,
  type BoardTarget,
  type GameEvent,
  type Move,
  type Table,
  type Target,
} from '../../engine';
import { pieceName } from '../../words/table';
import { useHelpEdition } from '../kit';

/** `sale` is legal once some goods are sold. */
export type Status = 'legal' | 'sale' | 'picked';

/** Which pieces take a touch. They are named by their `keyOf`. */
export interface Touchable {
  statusOf(key: string): Status | undefined;
  /** The moves that touching a piece could lead to. */
  movesAt?(key: string): readonly Move[];
  /** What touching it would cost, when that is not printed on it. */
  priceOf?(key: string): Amount | undefined;
  /** Why a piece that has no status cannot be used. */
  whyNot?(target: Target): string | null;
}

/** What every piece shows, whatever its kind. It is plain data, so that an unchanged piece is not redrawn. */
export interface PieceState {
  target: BoardTarget;
  key: string;
  label: string;
  status: Status | undefined;
  highlighted: boolean;
}

export interface Surface {
  table: Table;
  recent: readonly GameEvent[];
  /** Keys of the highlighted pieces. */
  highlighted: ReadonlySet<string>;
  touchable: Touchable | undefined;
  pieceAt(target: BoardTarget): PieceState;
}

type OnTouch = (target: BoardTarget, byTouch: boolean) => void;

const SurfaceContext = createContext<Surface | null>(null);
const TouchContext = createContext<OnTouch | null>(null);

/** For the parts. A piece is handed its own data instead: with this, it would be redrawn by every move. */
export const useSurface = (): Surface => must(use(SurfaceContext), 'table');
export const useTouch = (): OnTouch => must(use(TouchContext), 'table');

const NONE: readonly never[] = [];

interface Props {
  table: Table;
  /** This round's events so far, which mark what Andrew has just done. */
  recent?: readonly GameEvent[];
  /** What a hint or a score item points at. */
  highlighted?: readonly Target[];
  touchable?: Touchable;
  /** Hears of a press on any piece, whatever its status. `byTouch` tells a finger from a mouse or a key. */
  onTouch?: OnTouch;
  children: ReactNode;
}

/** Gives a position to the `Board`, or to the single parts, inside it. Only `table` is needed to look. */
export function BoardSurface({
  table,
  recent = NONE,
  highlighted = NONE,
  touchable,
  onTouch,
  children,
}: Props) {
  const keys = highlighted.map(keyOf).join(' ');
  const surface = useMemo((): Surface => {
    const marked = new Set(keys.split(' '));
    function pieceAt(target: BoardTarget): PieceState {
      const key = keyOf(target);
      const label = pieceName(table, target);
      return { target, key, label, status: touchable?.statusOf(key), highlighted: marked.has(key) };
    }
    return { table, recent, highlighted: marked, touchable, pieceAt };
  }, [table, recent, keys, touchable]);

  const latest = useRef(onTouch);
  useLayoutEffect(() => {
    latest.current = onTouch;
  });
  const touch = useCallback<OnTouch>((target, byTouch) => latest.current?.(target, byTouch), []);
  useHelpEdition(editionOf(table));

  return (
    <SurfaceContext value={surface}>
      <TouchContext value={touch}>{children}</TouchContext>
    </SurfaceContext>
  );
}
