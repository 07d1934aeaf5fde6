import { t } from '@lingui/core/macro';
import { HARDEST, hardnessOf, type Measured } from '../../campaign/measured';
import styles from './campaign.module.css';

const NAMES = [
  t({ message: 'Gentle', context: 'how hard a chapter is' }),
  t({ message: 'Fair', context: 'how hard a chapter is' }),
  t({ message: 'Testing', context: 'how hard a chapter is' }),
  t({ message: 'Hard', context: 'how hard a chapter is' }),
  t({ message: 'Fierce', context: 'how hard a chapter is' }),
];

export function Hardness({ measured }: { measured: Measured }) {
  const hardness = hardnessOf(measured);
  return (
    <span className={styles.hardness}>
      {Array.from({ length: HARDEST }, (_, index) => (
        <i key={index} data-filled={index < hardness || undefined} />
      ))}
      {NAMES[hardness - 1]}
    </span>
  );
}
