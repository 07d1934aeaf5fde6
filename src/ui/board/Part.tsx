import { memo, type ReactNode } from 'react';
import type { Topic } from '../../words';
import { cx, useHelp } from '../kit';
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
export const RuleLink = memo(function RuleLink({
  topic,
  about,
  className,
}: {
  topic: Topic;
  about: string;
  className?: string;
}) {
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
});
