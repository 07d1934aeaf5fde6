import { plural } from '@lingui/core/macro';
import { editionOf, ROUNDS, type Difficulty } from '../../engine';
import styles from './new.module.css';

/** Andrew's 20 cards at a level, with the advanced ones standing proud. */
export function DeckMix({ edition, level }: { edition: number; level: Difficulty }) {
  const { normal, advanced } = editionOf({ edition }).difficulty[level];
  return (
    <span className={styles.mix}>
      <span aria-hidden>
        {Array.from({ length: ROUNDS }, (_, card) => (
          <i key={card} data-advanced={card >= normal || undefined} />
        ))}
      </span>
      {plural(advanced, { 0: 'No advanced cards', one: '# advanced card', other: '# advanced cards' })}
    </span>
  );
}
