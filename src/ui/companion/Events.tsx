import { t } from '@lingui/core/macro';
import { editionOf, must, type Action, type FigureSource } from '../../engine';
import { ACTION_NAMES, REGION_NAMES } from '../../words';
import { Icon } from '../kit';
import styles from './setup.module.css';

export const ActionName = ({ action }: { action: Action }) => (
  <b className={styles.action} style={{ backgroundColor: `var(--${action})` }}>
    <Icon name={action} /> {ACTION_NAMES[action]}
  </b>
);

/** One side of a Timeline tile, which is known by its four events. */
export function TileEvents({ game, tile }: { game: FigureSource; tile: string }) {
  return (
    <span className={styles.events}>
      {must(editionOf(game).timelineTiles[tile], 'tile').map((event) => (
        <span
          key={event}
          style={
            event === 'donation'
              ? undefined
              : { backgroundColor: `var(--${event})`, color: 'var(--region-ink)' }
          }
        >
          {event === 'donation'
            ? t({ message: 'Donation', context: 'Timeline event' })
            : REGION_NAMES[event]}{' '}
        </span>
      ))}
    </span>
  );
}
