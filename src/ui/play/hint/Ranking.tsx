import type { RankedAction } from '../../../coach';
import { ACTION_NAMES } from '../../../words';
import { Icon } from '../../kit';
import styles from './hint.module.css';

/** The estimates are not good to a fraction of a VP. */
export const behindWords = (vp: number): string =>
  vp < 0.5 ? 'about as good' : `about ${Math.round(vp)} VP worse`;

export function Ranking({ ranking }: { ranking: RankedAction[] }) {
  return (
    <ol className={styles.ranking} aria-label="The actions, best first">
      {ranking.map(({ action, behind }, rank) => (
        <li key={action}>
          <span style={{ background: `var(--${action})` }}>
            <Icon name={action} />
          </span>
          <b>{ACTION_NAMES[action]}</b> <small>{rank === 0 ? 'best' : behindWords(behind)}</small>
        </li>
      ))}
    </ol>
  );
}
