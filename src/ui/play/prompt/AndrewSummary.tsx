import { andrewTurnWords } from '../../../words/table';
import { useSurface } from '../../board';
import { Disk } from '../../kit';
import styles from './prompt.module.css';

export function AndrewSummary() {
  const { table, recent } = useSurface();
  const words = andrewTurnWords(table, recent);
  return (
    words && (
      <p className={styles.andrew}>
        <Disk holder="andrew" /> {words}
      </p>
    )
  );
}
