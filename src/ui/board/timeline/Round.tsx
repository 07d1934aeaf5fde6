import { memo } from 'react';
import { AndrewPanel } from '../andrew/AndrewPanel';
import type { Surface } from '../surface';
import styles from './round.module.css';
import { TimelinePart } from './Timeline';

/** The Timeline beside Andrew. At your choice his card lies face down, so the Timeline's rows take its room. */
export const Round = memo(function Round({ surface, onBrowse }: { surface: Surface; onBrowse?(): void }) {
  const deciding = surface.table.step === 'choice';
  return (
    <div className={styles.frame}>
      <div data-scrolls data-deciding={deciding || undefined} className={styles.round}>
        <div>
          <TimelinePart surface={surface} deciding={deciding} />
        </div>
        <div>
          <AndrewPanel surface={surface} compact={deciding} onBrowse={onBrowse} />
        </div>
      </div>
    </div>
  );
});
