import { useCallback, useState } from 'react';
import type { Target } from '../../../engine';

/** The three that share one place on a wide screen. */
export const DRAWERS = ['donations', 'supply', 'log'] as const;
export const PANES = ['round', 'map', 'regions', 'company', ...DRAWERS] as const;
export type Drawer = (typeof DRAWERS)[number];
export type Pane = (typeof PANES)[number];

/** Where each kind of piece lies, in the order that they come forward. */
const HOMES: [Target[0], Pane][] = [
  ['row', 'round'],
  ['card', 'round'],
  ['deck', 'round'],
  ['pile', 'round'],
  ['side', 'regions'],
  ['station', 'company'],
  ['lying', 'company'],
  ['room', 'company'],
  ['site', 'map'],
  ['mission', 'regions'],
  ['track', 'regions'],
  ['tab', 'regions'],
  ['tile', 'supply'],
  ['donation', 'donations'],
];

export function panesHolding(targets: readonly Target[]): Pane[] {
  const kinds = new Set(targets.map(([kind]) => kind));
  // A builder's site is the choice that matters, so the map comes before the Company.
  const homes = HOMES.filter(([kind]) => kinds.has(kind)).map(([, pane]) => pane);
  return [...new Set(kinds.has('site') ? ['map' as const, ...homes] : homes)];
}

const isDrawer = (pane: Pane): pane is Drawer => DRAWERS.some((drawer) => drawer === pane);

export interface Panes {
  pane: Pane;
  drawer: Drawer;
  /** On a low, wide screen the tabs lie in the drawer too. This says that they are on top. */
  tabsOnTop: boolean;
  /** Those with something to touch. */
  wanted: readonly Pane[];
  show(pane: Pane): void;
}

/** Which part of the table is in front. Each time `moment` changes, a part with something to touch comes forward. */
export function usePanes(wanted: readonly Pane[], moment: string, first: Pane = 'round'): Panes {
  const [state, setState] = useState<{ pane: Pane; drawer: Drawer; tabsOnTop: boolean; moment?: string }>({
    pane: first,
    drawer: 'donations',
    tabsOnTop: false,
  });
  if (state.moment !== moment) {
    setState({
      pane: wanted.includes(state.pane) ? state.pane : (wanted[0] ?? state.pane),
      drawer: wanted.includes(state.drawer) ? state.drawer : (wanted.find(isDrawer) ?? state.drawer),
      tabsOnTop: !wanted.some(isDrawer) && (wanted.includes('regions') || state.tabsOnTop),
      moment,
    });
  }
  const show = useCallback(
    (pane: Pane) =>
      setState((now) => ({
        ...now,
        pane,
        drawer: isDrawer(pane) ? pane : now.drawer,
        tabsOnTop: pane === 'regions',
      })),
    [],
  );
  return { pane: state.pane, drawer: state.drawer, tabsOnTop: state.tabsOnTop, wanted, show };
}
