import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Each gives up more than the one before. company.module.css says what. */
const TIGHTNESS = ['none', 'formulas', 'figures', 'names'];

/**
 * Gives up as little of a building's detail as lets every floor into its box. The words decide that as much as the
 * box does, so it is measured: when the box or `contents` changes, after the browser's own layout and before it paints.
 */
export function useTightness(contents: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const building = ref.current;
    if (!building) return;
    const sizes = new ResizeObserver(() => {
      for (const tightness of TIGHTNESS) {
        if (building.dataset.tightness !== tightness) building.dataset.tightness = tightness;
        if (building.scrollHeight <= building.clientHeight) return;
      }
    });
    sizes.observe(building);
    return () => sizes.disconnect();
  }, [contents]);
  return ref;
}
