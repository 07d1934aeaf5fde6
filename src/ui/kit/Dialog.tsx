import { t } from '@lingui/core/macro';
import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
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

/** A modal that is open for as long as it is drawn. The focus starts on its `data-autofocus`, if it has one. */
export function Dialog({ title, onClose, wide, actions, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      // After Escape the browser has already given the focus back, and the player may have moved it on.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  // Not `closedby`, which WebKit lacks. A press that began inside, such as one selecting text, closes nothing.
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const dialog = ref.current;
    const listening = new AbortController();
    const { signal } = listening;
    let onBackdrop = false;
    dialog?.addEventListener('mousedown', ({ target }) => (onBackdrop = target === dialog), { signal });
    dialog?.addEventListener('click', ({ target }) => onBackdrop && target === dialog && close(), { signal });
    return () => listening.abort();
  }, []);

  // Outside its opener, whose colours and sizes it would inherit.
  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={({ target }) => target === ref.current && onClose()}
      className={cx(styles.dialog, wide && styles.wide)}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button tone="bar" aria-label={t`Close`} onClick={onClose}>
          <X size={18} />
        </Button>
      </header>
      <div className={styles.dialogBody}>{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>,
    document.body,
  );
}
