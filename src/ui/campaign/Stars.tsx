import { Star as StarIcon } from 'lucide-react';
import { STARS, type Star } from '../../campaign/stars';
import { starCountWords } from '../../words/campaign/goals';
import styles from './stars.module.css';

export const StarMark = ({ filled }: { filled: boolean }) => (
  <StarIcon aria-hidden size="1em" data-filled={filled || undefined} className={styles.star} />
);

export function Stars({ earned = [] }: { earned?: readonly Star[] }) {
  return (
    <span role="img" aria-label={starCountWords(earned.length, STARS.length)} className={styles.stars}>
      {STARS.map((star) => (
        <StarMark key={star} filled={earned.includes(star)} />
      ))}
    </span>
  );
}
