import type { GameEvent, Table } from '../../engine';
import { orderWords } from '../../words/companion';
import { Icon } from '../kit';
import styles from './round.module.css';

/** What to do for Andrew in one round. */
export const Orders = ({ table, events }: { table: Table; events: readonly GameEvent[] }) => (
  <ol className={styles.orders}>
    {orderWords(table, events).map(({ kind, text, detail }) => (
      <li key={kind} data-kind={kind}>
        <Icon name={kind} />
        <b>{text}</b> {detail && <span>{detail}</span>}
      </li>
    ))}
  </ol>
);
