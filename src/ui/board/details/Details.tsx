import { t } from '@lingui/core/macro';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { keyOf } from '../../../engine';
import { inspect, useInspection } from '../touch/inspection';
import styles from './details.module.css';
import { PieceDetails } from './PieceDetails';
import { RoundStory } from './RoundStory';

/** The steady place for words. It holds a piece's details, the host's panel, or else the story of the round. */
export const Details = memo(function Details({ panel }: { panel: ReactNode }) {
  const ref = useRef<HTMLElement>(null);
  // A dialog over the table may hold a board of its own.
  const inspected = useInspection((inspection) => inspection.inspected);
  const own =
    inspected &&
    inspected.element.closest('[data-board]') &&
    !inspected.element.closest('figure') &&
    inspected;
  useEffect(() => {
    // On the click and not the press, so that nothing moves under a finger.
    const dismiss = ({ target }: Event) =>
      !ref.current?.contains(target as Node) && !(target as Element).closest?.('figure') && inspect(null);
    addEventListener('click', dismiss, true);
    return () => {
      removeEventListener('click', dismiss, true);
      inspect(null);
    };
  }, []);

  return (
    <aside
      ref={ref}
      aria-label={t`Details`}
      className={styles.details}
      data-inspecting={own ? true : undefined}
    >
      <div role="group" aria-label={t`Advice`} tabIndex={0} className={styles.panel}>
        {panel}
      </div>
      <div role="group" aria-label={t`About the table`} tabIndex={0} className={styles.about}>
        {own ? <PieceDetails key={keyOf(own.target)} {...own} /> : <RoundStory />}
      </div>
    </aside>
  );
});
