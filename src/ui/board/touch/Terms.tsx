import type { Preview } from '../../../engine';
import { AmountView } from '../../kit';
import styles from './touch.module.css';

/** What a move costs and yields. */
export function Terms({ preview }: { preview: Preview }) {
  return (
    <>
      <AmountView amount={preview.cost} sign="−" className={styles.cost} />{' '}
      <AmountView amount={preview.gain} sign="+" className={styles.gain} />
    </>
  );
}
