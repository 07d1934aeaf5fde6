import type { ComponentProps } from 'react';
import { cx } from './cx';
import styles from './kit.module.css';

interface Look {
  /** `bar` is for the deep teal bars. */
  tone?: 'primary' | 'plain' | 'quiet' | 'danger' | 'bar';
}

export function Button({ tone = 'plain', className, ...props }: Look & ComponentProps<'button'>) {
  return <button type="button" data-tone={tone} className={cx(styles.button, className)} {...props} />;
}

export function LinkButton({ tone = 'plain', className, children, ...props }: Look & ComponentProps<'a'>) {
  return (
    <a data-tone={tone} className={cx(styles.button, className)} {...props}>
      {children}
    </a>
  );
}
