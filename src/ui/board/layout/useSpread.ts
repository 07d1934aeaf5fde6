import { useCallback, useState, useSyncExternalStore } from 'react';
import type { Table } from '../../../engine';
import type { Panes } from './panes';

function onResize(notify: () => void) {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** As in board.module.css, where they show every part at once, two, and one. */
function screenKind() {
  if (innerHeight < 620) return 'phone';
  if (innerWidth < 700) return innerWidth >= 384 && innerHeight >= 840 ? 'tallPhone' : 'phone';
  return innerWidth < 1260 ? 'tablet' : 'wide';
}

export interface Spread {
  spread: boolean;
  /** The Supply and the map share a place, with a handle for each. */
  inMapsPlace: boolean;
  coversMap: boolean;
  showMap(onTop: boolean): void;
}

/**
 * On a wide screen the Supply is spread out in the map's place while a tile can be taken, and while the sides are
 * chosen. That lasts for the position, so that nothing moves between picking a tile and placing it.
 * A tablet spreads it only in the setup, with the donations, on the pane where the sides or the reserve are chosen.
 * So does a tall phone, where the sides then take its place.
 */
export function useSpread(table: Table, choosingSides: boolean, { pane, wanted }: Panes): Spread {
  const screen = useSyncExternalStore(onResize, screenKind);
  const [state, setState] = useState<{ table?: Table; mapOnTop?: boolean }>({});
  const takingTile = wanted.includes('supply');
  if ((choosingSides || takingTile) && state.table !== table) setState({ table });
  const inMapsPlace = screen === 'wide' && state.table === table;
  const reserving = takingTile && table.step === 'reserve';
  const inSetup =
    (screen === 'tablet' || screen === 'tallPhone') &&
    ((choosingSides && pane === 'regions') || (reserving && pane === 'supply'));
  const showMap = useCallback((mapOnTop: boolean) => setState((now) => ({ ...now, mapOnTop })), []);
  return {
    spread: inMapsPlace || inSetup,
    inMapsPlace,
    coversMap: inSetup || (inMapsPlace && !state.mapOnTop),
    showMap,
  };
}
