import { useEffect, useEffectEvent, useState } from 'react';
import { Icon } from '../../kit';
import { inspect } from '../touch/inspection';
import { useOffers } from '../touch/offers';
import styles from './motion.module.css';

const THRESHOLD = 8;

const pieceAt = (x: number, y: number) =>
  document.elementsFromPoint(x, y).find((element) => element.matches('[data-target^="room:"][data-status]'));

/** Dragging an employee is its two touches: the employee as the drag begins, and the room where it ends. */
export function DragGhost() {
  const offers = useOffers();
  const [at, setAt] = useState<{ left: number; top: number } | null>(null);
  const canTravel = useEffectEvent(({ dataset: { target = '', status } }: HTMLElement) => {
    const { touchable } = offers.getState();
    const travels = touchable?.movesAt?.(target).some(({ type }) => type === 'move' || type === 'jump');
    return /^(station|lying):/.test(target) && (travels || status === 'picked');
  });

  useEffect(() => {
    let drag: { piece: HTMLElement; x: number; y: number; lifted: boolean } | null = null;
    const listening = new AbortController();
    const on = (
      type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointercancel',
      listener: (event: PointerEvent) => void,
    ) => addEventListener(type, listener, { signal: listening.signal });
    const drop = () => {
      drag = null;
      setAt(null);
    };

    on('pointerdown', ({ target, clientX: x, clientY: y, button }) => {
      const piece = (target as Element).closest<HTMLElement>('[data-target]');
      drag = piece && button === 0 && canTravel(piece) ? { piece, x, y, lifted: false } : null;
    });
    on('pointermove', ({ clientX: left, clientY: top }) => {
      if (!drag || (!drag.lifted && Math.hypot(left - drag.x, top - drag.y) < THRESHOLD)) return;
      if (!drag.lifted && drag.piece.dataset.status !== 'picked') drag.piece.click();
      drag.lifted = true;
      inspect(null);
      setAt({ left, top });
    });
    on('pointerup', ({ clientX, clientY }) => {
      const room = drag?.lifted && pieceAt(clientX, clientY);
      drop();
      if (room instanceof HTMLElement) room.click();
    });
    on('pointercancel', drop);
    return () => listening.abort();
  }, []);

  return (
    at && (
      <span className={styles.ghost} style={at}>
        <Icon name="employees" />
      </span>
    )
  );
}
