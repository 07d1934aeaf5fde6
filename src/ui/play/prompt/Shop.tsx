import { t } from '@lingui/core/macro';
import { keyOf, START_PRICES, START_ROWS, type Start, type Target } from '../../../engine';
import { signed } from '../../../words';
import { startPriceWords } from '../../../words/startPrice';
import { useSurface } from '../../board';
import { Icon } from '../../kit';
import type { Play } from '../usePlay';
import styles from './shop.module.css';

const ROWS: Record<keyof Start, { short: string; name: string }> = {
  goods: { short: t`Goods`, name: t`Goods cubes` },
  employees: { short: t`Lobby`, name: t`Employees in the Lobby` },
  vp: { short: t`VP`, name: t`VP` },
  moves: {
    short: t({ message: 'Moves', comment: 'Steps of an employee from room to room.' }),
    name: t`Moves in setup`,
  },
};

/** A New Beginning: one entry from each row, with its price. */
export function Shop({ play: { touchable, touch } }: { play: Play }) {
  const { highlighted } = useSurface();
  return (
    <div className={styles.shop}>
      {START_ROWS.map((row) => (
        <div key={row} role="group" aria-label={ROWS[row].name} className={styles.row}>
          <span aria-hidden title={ROWS[row].name}>
            <Icon name={row} />
            <span className={styles.name}>{ROWS[row].short}</span>
          </span>
          {[...START_PRICES[row]].map(([value, price]) => {
            const target: Target = ['start', row, value];
            const key = keyOf(target);
            return (
              <button
                key={key}
                type="button"
                data-target={key}
                data-status={touchable.statusOf(key)}
                data-highlighted={highlighted.has(key) || undefined}
                aria-pressed={touchable.statusOf(key) === 'picked'}
                onClick={() => touch(target, false)}
              >
                <b>{signed(value, 'negative')}</b> <small>{startPriceWords(price)}</small>
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
