import { plural, t } from '@lingui/core/macro';
import styles from './costBars.module.css';

/** The VP that something cost in each of some games, oldest first. */
export function CostBars({ costs, caption }: { costs: readonly number[]; caption: string }) {
  const most = Math.max(1, ...costs);
  const [games, figures] = [costs.length, costs.join(', ')];
  const label = plural(games, {
    one: `VP lost in # game, oldest first: ${figures}`,
    other: `VP lost in # games, oldest first: ${figures}`,
  });
  return (
    <figure className={styles.costs}>
      <figcaption>{caption}</figcaption>
      <div role="img" aria-label={label}>
        {costs.map((cost, index) => (
          <span key={index}>
            {cost}
            <i style={{ height: (90 * cost) / most }} />
          </span>
        ))}
      </div>
      <p aria-hidden>{t`Oldest to latest`}</p>
    </figure>
  );
}
