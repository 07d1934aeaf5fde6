import { memo } from 'react';
import { REGIONS } from '../../../engine';
import { REGION_PATHS, STATE_LINES } from './outlines';
import styles from './map.module.css';

export const Land = memo(function Land() {
  const coast = Object.values(REGION_PATHS).join('');
  return (
    <>
      <path d={coast} className={styles.shallows} />
      <path d={coast} className={styles.coast} />
      {REGIONS.map((region) => (
        <path key={region} d={REGION_PATHS[region]} className={styles.region} data-region={region} />
      ))}
      <path d={STATE_LINES} className={styles.states} />
    </>
  );
});
