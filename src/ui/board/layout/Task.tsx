import { t } from '@lingui/core/macro';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../kit';
import { useInspection } from '../touch/inspection';
import { showHighlighted } from './bringIntoView';
import styles from './board.module.css';

export interface TaskPlace {
  element: HTMLElement | null;
  /** Brings forward the part that has something to touch. */
  showWanted(): void;
}

export const TaskContext = createContext<TaskPlace | null>(null);

function flashHighlighted(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const piece of document.querySelectorAll('[data-board] [data-highlighted][data-status]'))
    piece.animate({ outlineOffset: ['18px', '0px'] }, { duration: 500, iterations: 2, easing: 'ease-out' });
}

/** What a panel asks the player to do. It has a line of its own by the prompt, which nothing covers or squeezes. */
export function Task({ children }: { children: ReactNode }) {
  const place = use(TaskContext);
  const wrongPiece = useInspection(({ inspected }) => (inspected?.pinned ? inspected.element : undefined));
  const [strayed, setStrayed] = useState(false);
  if (wrongPiece && !strayed) setStrayed(true);
  useEffect(() => {
    if (wrongPiece) flashHighlighted();
  }, [wrongPiece]);
  if (!place?.element) return null;

  function showMe() {
    place?.showWanted();
    requestAnimationFrame(() => {
      showHighlighted();
      flashHighlighted();
    });
  }

  return createPortal(
    <>
      <p aria-live="polite">{children}</p>
      {strayed && (
        <Button className={styles.showMe} onClick={showMe}>
          {t({ message: 'Show me', comment: 'Points at the piece to touch.' })}
        </Button>
      )}
    </>,
    place.element,
  );
}
