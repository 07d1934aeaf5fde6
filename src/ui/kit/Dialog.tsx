import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from './Button';
import { cx } from './cx';
import styles from './kit.module.css';

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Buttons along the bottom. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal that is open for as long as it is drawn. */
export function Dialog({ title, onClose, wide, actions, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    return () => {
      // After Escape the browser has already given the focus back, and the player may have moved it on.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
      className={cx(styles.dialog, wide && styles.wide)}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button tone="bar" aria-label="Close" onClick={onClose}>
          <X size={18} />
        </Button>
      </header>
      <div className={styles.dialogBody}>{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}
