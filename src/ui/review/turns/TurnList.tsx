import { panesHolding, type usePanes } from '../../board';
import type { DrawnTurn } from './drawn';
import styles from './turns.module.css';

interface Props {
  label: string;
  turn: DrawnTurn;
  panes: ReturnType<typeof usePanes>;
}

/** A turn's numbered lines. Each brings its part of the table forward. */
export function TurnList({ label, turn: { lines }, panes }: Props) {
  if (lines.length === 0) return <p className={styles.list}>{label}: no move was made.</p>;
  return (
    <ol aria-label={label} className={styles.list}>
      {lines.map(({ words, pieces, shared }, index) => {
        const [pane] = panesHolding(pieces);
        return (
          <li key={index} data-shared={shared || undefined}>
            <button type="button" onClick={() => pane && panes.show(pane)}>
              <b>{index + 1}</b> {words}
              {shared && <span className="visually-hidden"> (in both turns)</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
