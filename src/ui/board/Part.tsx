import type { ReactNode } from 'react';
import { cx, useHelp, type Topic } from '../kit';
import styles from './part.module.css';

/** One part of the table, as a named landmark. */
export function Part({
  name,
  className,
  children,
}: {
  name: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section aria-label={name} className={cx(styles.part, className)}>
      {children}
    </section>
  );
}

/** Opens the reference at the thing beside it. */
export function RuleLink({ topic, about, className }: { topic: Topic; about: string; className?: string }) {
  return (
    <button
      type="button"
      aria-label={`Rules for ${about}`}
      className={cx(styles.ruleLink, className)}
      onClick={() => useHelp.getState().show(topic)}
    >
      <span>?</span>
    </button>
  );
}
