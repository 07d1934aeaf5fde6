import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../kit';
import styles from './panel.module.css';

interface Props {
  name: string;
  /** The words of the cross. */
  close: string;
  onClose(): void;
  /** These stay in sight while the words scroll. */
  buttons?: ReactNode;
  children: ReactNode;
}

/** What a hint, the guide and the planner share in the table's side panel. */
export function Panel({ name, close, onClose, buttons, children }: Props) {
  return (
    <section aria-label={name} className={styles.panel}>
      <div
        role="group"
        aria-label={t({
          message: `${name}, in words`,
          comment: 'The text of a panel, such as "Network planner".',
        })}
        tabIndex={0}
        className={styles.words}
      >
        {children}
      </div>
      <div className={styles.buttons}>{buttons}</div>
      <Button tone="quiet" aria-label={close} title={close} className={styles.close} onClick={onClose}>
        <X size={18} aria-hidden />
      </Button>
    </section>
  );
}
