import { useEffect, useLayoutEffect, useRef } from 'react';
import { keyOf } from '../../../engine';
import { PieceDetails } from '../details/PieceDetails';
import { inspect, useInspection, type Inspected } from './inspection';
import styles from './tip.module.css';

const MARGIN = 8;

function place(tip: HTMLElement, piece: HTMLElement): void {
  const { left, top, bottom, width } = piece.getBoundingClientRect();
  const above = top - tip.offsetHeight - MARGIN;
  const within = (value: number, most: number) => `${Math.max(MARGIN, Math.min(value, most - MARGIN))}px`;
  tip.style.left = within(left + width / 2 - tip.offsetWidth / 2, innerWidth - tip.offsetWidth);
  tip.style.top = within(above > MARGIN ? above : bottom + MARGIN, innerHeight - tip.offsetHeight);
}

function ShownTip(inspected: Inspected) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) place(ref.current, inspected.element);
  });
  useEffect(() => {
    const dismiss = (event: Event) => !ref.current?.contains(event.target as Node) && inspect(null);
    addEventListener('pointerdown', dismiss);
    addEventListener('wheel', dismiss, { passive: true });
    return () => {
      removeEventListener('pointerdown', dismiss);
      removeEventListener('wheel', dismiss);
    };
  }, []);
  return (
    <div ref={ref} data-pinned={inspected.pinned || undefined} className={styles.tip}>
      <PieceDetails {...inspected} />
    </div>
  );
}

/** A piece's details, floating beside it. It is for single parts: the `Board` has a place for them. */
export function Tip() {
  const inspected = useInspection((inspection) => inspection.inspected);
  useEffect(() => () => inspect(null), []);
  return inspected && <ShownTip key={keyOf(inspected.target)} {...inspected} />;
}
