import { memo, useMemo } from 'react';
import { andrewTurnWords } from '../../../words/table';
import { Disk } from '../../kit';
import { useSurface } from '../surface';
import styles from './details.module.css';

/** What Andrew has done this round. */
export const RoundStory = memo(function RoundStory() {
  const { table, recent } = useSurface();
  const words = useMemo(() => andrewTurnWords(table, recent), [table, recent]);
  return (
    <div className={styles.story}>
      <Disk holder="andrew" />
      <p>{words || 'Point at anything on the table, or tap it, to read about it here.'}</p>
    </div>
  );
});
