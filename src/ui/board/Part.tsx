import { t } from '@lingui/core/macro';
import { memo, type ReactNode } from 'react';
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

const RULE_LABELS = {
  andrew: t`Rules for Andrew`,
  company: t`Rules for the Company`,
  departments: t`Rules for Departments`,
  donations: t`Rules for donations`,
  timeline: t`Rules for the End rule`,
};

/** Opens the reference at the thing beside it. */
export const RuleLink = memo(function RuleLink({
  topic,
  className,
}: {
  topic: keyof typeof RULE_LABELS;
  className?: string;
}) {
  return (
    <button
      type="button"
      aria-label={RULE_LABELS[topic]}
      className={cx(styles.ruleLink, className)}
      onClick={() => useHelp.getState().show(topic)}
    >
      <span>?</span>
    </button>
  );
});
