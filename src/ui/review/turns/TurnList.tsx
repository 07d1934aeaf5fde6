import { t } from '@lingui/core/macro';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { keyOf, type Target } from '../../../engine';
import { panesHolding, type usePanes } from '../../board';
import { firstDifference, type DrawnTurn } from './drawn';
import { makeRoomFor } from './makeRoom';
import styles from './turns.module.css';

interface Props {
  label: string;
  turn: DrawnTurn;
  panes: ReturnType<typeof usePanes>;
}

/** Pans to as many pieces as fit, the first above all, once their part has come forward and the map has centred itself. */
function panTo(pieces: readonly Target[]): () => void {
  function pan() {
    for (const piece of pieces.toReversed())
      document
        .querySelector(`[data-board] > main [data-target="${keyOf(piece)}"]`)
        ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(pan)));
  return () => cancelAnimationFrame(frame);
}

/** A turn's numbered lines. Each brings its part of the table forward. */
export function TurnList({ label, turn, panes }: Props) {
  const { lines } = turn;
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => makeRoomFor(ref.current), [turn]);
  useEffect(() => panTo([...firstDifference(turn), ...turn.lines.flatMap(({ pieces }) => pieces)]), [turn]);
  if (lines.length === 0)
    return (
      <p className={styles.list}>
        {t({ message: `${label}: no move was made.`, comment: 'The label is such as "Your turn".' })}
      </p>
    );
  return (
    <ol ref={ref} data-fills aria-label={label} className={styles.list}>
      {lines.map(({ words, pieces, shared }, index) => {
        const [pane] = panesHolding(pieces);
        function show() {
          if (pane) panes.show(pane);
          panTo(pieces);
        }
        return (
          <li key={index} data-shared={shared || undefined}>
            <button type="button" onClick={show}>
              <b>{index + 1}</b> {words}
              {shared && <span className="visually-hidden"> {t`(in both turns)`}</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
