import { useId, type ReactNode } from 'react';
import { cx } from './cx';
import styles from './kit.module.css';

/** A titled sheet of parchment, for the screens around the table. */
export function Card({
  title,
  className,
  children,
}: {
  title?: string;
  className?: string;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <section aria-labelledby={title && id} className={cx(styles.card, className)}>
      {title && <h2 id={id}>{title}</h2>}
      {children}
    </section>
  );
}
