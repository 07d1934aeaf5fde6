import { useState, useSyncExternalStore } from 'react';
import type { Table } from '../../../engine';

function onResize(notify: () => void) {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** As in board.module.css, where such a screen shows every part at once. */
const isWide = () => innerWidth >= 1260 && innerHeight >= 620;

/**
 * On a wide screen the Supply is spread out in the map's place while a tile can be taken, and while the sides are
 * chosen. That lasts for the position, so that nothing moves between picking a tile and placing it.
 */
export function useSpread(table: Table, tilesMatter: boolean) {
  const wide = useSyncExternalStore(onResize, isWide);
  const [state, setState] = useState<{ table?: Table; mapOnTop?: boolean }>({});
  if (tilesMatter && state.table !== table) setState({ table });
  const spread = wide && state.table === table;
  return {
    spread,
    coversMap: spread && !state.mapOnTop,
    showMap: (mapOnTop: boolean) => setState({ table, mapOnTop }),
  };
}
