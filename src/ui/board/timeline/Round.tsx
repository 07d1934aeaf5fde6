import { memo } from 'react';
import { AndrewPanel } from '../andrew/AndrewPanel';
import { useSurface } from '../surface';
import styles from './round.module.css';
import { Timeline } from './Timeline';

/** The Timeline beside Andrew. At your choice his card lies face down, so the Timeline's rows take its room. */
export const Round = memo(function Round({ onBrowse }: { onBrowse?(): void }) {
  const deciding = useSurface().table.step === 'choice';
  return (
    <div className={styles.frame}>
      <div data-scrolls data-deciding={deciding || undefined} className={styles.round}>
        <div>
          <Timeline deciding={deciding} />
        </div>
        <div>
          <AndrewPanel compact={deciding} onBrowse={onBrowse} />
        </div>
      </div>
    </div>
  );
});
