import { t } from '@lingui/core/macro';
import type { RankedAction } from '../../../coach';
import { ACTION_NAMES } from '../../../words';
import { Icon } from '../../kit';
import styles from './hint.module.css';

// The estimates are not good to a fraction of a VP, so they are rounded.
function behindWords(behind: number): string {
  const vp = Math.round(behind);
  return vp < 1 ? t`about as good` : t`about ${vp} VP worse`;
}

export function rivalWords(move: string, behind: number): string {
  const vp = Math.round(behind);
  return vp < 1
    ? t`Next best is “${move}”, about as good.`
    : t`Next best is “${move}”, about ${vp} VP worse.`;
}

export function Ranking({ ranking }: { ranking: RankedAction[] }) {
  return (
    <ol className={styles.ranking} aria-label={t`The actions, best first`}>
      {ranking.map(({ action, behind }, rank) => (
        <li key={action}>
          <span style={{ background: `var(--${action})` }}>
            <Icon name={action} />
          </span>
          <b>{ACTION_NAMES[action]}</b>{' '}
          <small>
            {rank === 0
              ? t({ message: 'best', comment: 'The first in a ranking of the four actions.' })
              : behindWords(behind)}
          </small>
        </li>
      ))}
    </ol>
  );
}
