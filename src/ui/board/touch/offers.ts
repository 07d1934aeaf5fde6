/**
 * What can be touched changes with every press, far more often than the position does. So it is no part of what
 * React draws: it is written straight onto the pieces whose status has changed.
 */
import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import { must, type Amount, type BoardTarget, type Move, type Table, type Target } from '../../../engine';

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

export interface OnOffer {
  /** The position that `touchable` is about. */
  table: Table;
  touchable: Touchable | undefined;
  /** Hears of a press on any piece, whatever its status. `byTouch` tells a finger from a mouse or a key. */
  onTouch: ((target: BoardTarget, byTouch: boolean) => void) | undefined;
}

function mark(element: HTMLElement, status: Status | undefined, was?: Status): void {
  if (status) element.setAttribute('data-status', status);
  else element.removeAttribute('data-status');
  if (status === 'picked') element.setAttribute('aria-pressed', 'true');
  else if (was === 'picked') element.removeAttribute('aria-pressed');
  if (status && was) return;
  // Not `disabled`: a piece that cannot be used can still say why.
  element.setAttribute('aria-disabled', String(!status));
  element.tabIndex = status ? 0 : -1;
}

export function createOffers(first: OnOffer) {
  const store = createStore(() => first);
  const pieces = new Set<{ element: HTMLElement; key: string; status: Status | undefined }>();
  store.subscribe(({ touchable }, before) => {
    if (touchable === before.touchable) return;
    for (const piece of pieces) {
      const status = touchable?.statusOf(piece.key);
      if (status !== piece.status) mark(piece.element, status, piece.status);
      piece.status = status;
    }
  });
  return {
    ...store,
    /** Keeps a piece's element marked, until the function that it returns is called. */
    follow(element: HTMLElement, key: string): () => void {
      const piece = { element, key, status: store.getState().touchable?.statusOf(key) };
      mark(element, piece.status);
      pieces.add(piece);
      return () => {
        pieces.delete(piece);
        if (piece.status === 'picked') element.removeAttribute('aria-pressed');
      };
    },
  };
}

export const OffersContext = createContext<ReturnType<typeof createOffers> | null>(null);

export const useOffers = () => must(use(OffersContext), 'table');

/** For the few things that React draws from what is on offer. */
export const useOffer = <T>(read: (offer: OnOffer) => T): T => useStore(useOffers(), read);
