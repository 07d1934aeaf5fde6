import type { ChapterId } from '../../../campaign/chapters';
import styles from './picture.module.css';
import { DISTANCES, SCENES } from './scenes';
import { box, GROUND } from './shapes';

const LAYERS = ['smoke', 'dark', 'lines', 'lit'] as const;

/** A chapter's scene, in silhouette against the sun. It is an ornament, and says nothing that the text does not. */
export function Picture({ chapter }: { chapter: ChapterId }) {
  const { sun, distance, grim, shapes } = SCENES[chapter];
  return (
    <svg aria-hidden viewBox="0 0 600 240" data-grim={grim} className={styles.picture}>
      <circle cx={sun} cy={150} r={104} className={styles.sun} />
      <circle cx={sun} cy={150} r={111} className={styles.ring} />
      <circle cx={sun} cy={150} r={120} className={styles.rays} />
      <path d={DISTANCES[distance]} className={styles.distance} />
      {LAYERS.map((layer) => (
        <g key={layer} className={styles[layer]}>
          {shapes.map((shape, index) => shape[layer] && <path key={index} d={shape[layer]} />)}
        </g>
      ))}
      <path d={box(0, GROUND, 600, 34)} className={styles.dark} />
      <path d={`M0 ${GROUND + 12}h600m0 4h-600`} className={styles.rule} />
    </svg>
  );
}
