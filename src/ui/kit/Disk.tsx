import { memo } from 'react';
import type { Holder } from '../../engine';
import { cx } from './cx';
import { Icon } from './Icon';
import type { IconName } from './icons';
import styles from './kit.module.css';

const MARKS = { andrew: 'andrew', neutral: 'cross' } as const;

/** Yours are round, Andrew's are square and bear his hat, and neutral ones are crossed octagons. Size it with `--disk`. */
export const Disk = memo(function Disk({
  holder,
  icon,
  className,
}: {
  holder: Holder;
  icon?: IconName;
  className?: string;
}) {
  const mark = holder === 'you' ? icon : MARKS[holder];
  return (
    <span aria-hidden data-holder={holder} className={cx(styles.disk, className)}>
      {mark && <Icon name={mark} />}
    </span>
  );
});
