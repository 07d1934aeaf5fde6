import { t } from '@lingui/core/macro';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { Edition } from '../../engine';
import { replayChecked } from '../../records/replay';
import type { Example } from '../../words/reference';
import { useHelpEdition } from '../kit';
import { HighlightedBoard } from '../review/HighlightedBoard';
import styles from './help.module.css';

interface Props {
  example: Example;
  /** The figures that the Reference is quoting. */
  edition: Edition;
}

function ExampleBoard({ example: { game, moves, parts, pieces, caption }, edition }: Props) {
  const table = useMemo(
    () => replayChecked({ ...game, moves: game.moves.slice(0, moves) }).state,
    [game, moves],
  );
  // A board makes the Reference quote its figures, and this one is only a picture.
  useHelpEdition(edition);
  return <HighlightedBoard table={table} pieces={pieces} only={parts} caption={caption} />;
}

/** Room under the pieces that are scrolled to, in pixels. */
const FOOTROOM = 16;

/** Scrolls the Reference's pane alone, as far as it takes to show the pieces that the caption is about. */
function showPieces(details: HTMLElement): void {
  const pane = details.closest('[role="region"]');
  if (!pane) return;
  const bottoms = Array.from(
    details.querySelectorAll('[data-highlighted]'),
    (piece) => piece.getBoundingClientRect().bottom,
  );
  pane.scrollTop += Math.max(0, Math.max(...bottoms) + FOOTROOM - pane.getBoundingClientRect().bottom);
}

/** The board is drawn only once it is unfolded, so that the Reference opens at once. */
export function WorkedPosition(props: Props) {
  const [open, setOpen] = useState(false);
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open && ref.current) showPieces(ref.current);
  }, [open]);
  return (
    <details ref={ref} className={styles.worked} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t`See it on the board`}</summary>
      {open && <ExampleBoard {...props} />}
    </details>
  );
}
