import { memo } from 'react';
import { cx } from './cx';
import { ICONS, type IconName } from './icons';
import styles from './kit.module.css';

/** An icon as tall as the text around it. It is decoration: say the same in words nearby or in a label. */
export const Icon = memo(function Icon({ name, className }: { name: IconName; className?: string }) {
  return (
    <svg viewBox="0 0 24 24" aria-hidden data-icon={name} className={cx(styles.icon, className)}>
      <path d={ICONS[name]} />
    </svg>
  );
});
