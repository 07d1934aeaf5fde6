import { useState, type ReactNode } from 'react';
import { cx } from '../kit';
import styles from './review.module.css';

/** What few players want, behind one press. It is drawn only while it is open. */
export function Fold({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}) {
  const [open, setOpen] = useState(false);
  return (
    <details
      className={cx(styles.fold, className)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
