import { useCallback, useState, useSyncExternalStore } from 'react';
import type { Table } from '../../../engine';
import type { Panes } from './panes';

function onResize(notify: () => void) {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** The screens on which board.module.css shows every part at once. */
const isWide = () => innerWidth >= 1260 && innerHeight >= 620;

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
 * A smaller one spreads it only in the setup, with the donations, on the pane where the sides or the reserve are chosen.
 */
export function useSpread(table: Table, choosingSides: boolean, { pane, wanted }: Panes): Spread {
  const wide = useSyncExternalStore(onResize, isWide);
  const [state, setState] = useState<{ table?: Table; mapOnTop?: boolean }>({});
  const takingTile = wanted.includes('supply');
  if ((choosingSides || takingTile) && state.table !== table) setState({ table });
  const inMapsPlace = wide && state.table === table;
  const reserving = takingTile && table.step === 'reserve';
  const inSetup = !wide && ((choosingSides && pane === 'regions') || (reserving && pane === 'supply'));
  const showMap = useCallback((mapOnTop: boolean) => setState((now) => ({ ...now, mapOnTop })), []);
  return {
    spread: inMapsPlace || inSetup,
    inMapsPlace,
    coversMap: inSetup || (inMapsPlace && !state.mapOnTop),
    showMap,
  };
}
