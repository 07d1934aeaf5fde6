import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** At zoom 1 the map is at least this wide, which keeps its names at 12 px and its sites at 24 px. */
const LEGIBLE_WIDTH = 780;
/** Any narrower, and the names of neighbouring cities would meet. */
const LEAST_WIDTH = 312;
/** A frame that hides more of the map than this opens on the whole of it. */
const CROPPED = 0.8;
/** Sites pass 44 px on the way here. */
export const MOST_ZOOM = 2;

const spread = ({ 0: a, 1: b }: TouchList) =>
  a &&
  b && {
    distance: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
  };

/**
 * Zoom for a scrolling viewport, by buttons, pinch or Ctrl and the wheel. Panning is the browser's own scrolling.
 * Until the player zooms, it follows `wanted`: `whole` shows every city, `sites` is near enough to touch them, and
 * `best` is the whole on a phone.
 */
export function useZoom(wanted: 'whole' | 'sites' | 'best') {
  const viewport = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<{ zoom: number; wanted: string }>();
  const [least, setLeast] = useState(1);
  const whole = wanted === 'whole' || (wanted === 'best' && least < CROPPED);
  const zoom = chosen?.wanted === wanted ? Math.max(least, chosen.zoom) : whole ? least : 1;

  /** Keeps the point under `about`, or else the centre, where it is. */
  function zoomTo(level: number, about?: { x: number; y: number }) {
    const element = viewport.current;
    const sheet = element?.firstElementChild;
    if (!element || !sheet) return;
    const frame = element.getBoundingClientRect();
    const { x, y } = about ?? { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
    const before = sheet.getBoundingClientRect();
    flushSync(() => setChosen({ zoom: Math.min(MOST_ZOOM, level), wanted }));
    const after = sheet.getBoundingClientRect();
    element.scrollBy(
      after.left + ((x - before.left) / before.width) * after.width - x,
      after.top + ((y - before.top) / before.height) * after.height - y,
    );
  }
  const zoomBy = useEffectEvent((factor: number, about: { x: number; y: number }) =>
    zoomTo(zoom * factor, about),
  );

  useEffect(() => {
    const element = viewport.current;
    if (!element) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    let pinch: ReturnType<typeof spread>;
    element.addEventListener('touchstart', ({ touches }) => (pinch = spread(touches)), {
      ...options,
      passive: true,
    });
    element.addEventListener(
      'touchmove',
      (event) => {
        const now = spread(event.touches);
        if (!now || !pinch) return;
        if (event.cancelable) event.preventDefault();
        zoomBy(now.distance / pinch.distance, now);
        pinch = now;
      },
      options,
    );
    element.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        zoomBy(Math.exp(-event.deltaY / 200), { x: event.clientX, y: event.clientY });
      },
      options,
    );

    const sizes = new ResizeObserver(() => {
      if (element.clientWidth > 0)
        setLeast(Math.min(1, Math.max(LEAST_WIDTH, element.offsetWidth) / LEGIBLE_WIDTH));
    });
    sizes.observe(element);
    return () => {
      listening.abort();
      sizes.disconnect();
    };
  }, []);

  // Near enough to touch, a phone shows only part of the map. It begins where most cities are.
  useLayoutEffect(() => {
    const element = viewport.current;
    if (element && !whole) element.scrollLeft = (element.scrollWidth - element.clientWidth) * 0.65;
  }, [whole, least]);

  return { viewport, zoom, least, zoomTo };
}
