import { useEffect, useState } from 'react';
import { Button, Dialog } from '../../kit';
import styles from '../shell.module.css';

export interface TransferStage {
  /** "Checking", "Saving". */
  doing: string;
  done?: number;
  total?: number;
}

/** Work that ends sooner shows nothing. */
const PATIENCE_MS = 400;

export function ProgressDialog({
  title,
  work,
  onCancel,
}: {
  title: string;
  work: TransferStage;
  onCancel(): void;
}) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const { doing, done = 0, total = 0 } = work;
  const counting = total > 1;
  return (
    shown && (
      <Dialog title={title} onClose={onCancel} actions={<Button onClick={onCancel}>Stop</Button>}>
        <label className={styles.stack}>
          {counting ? `${doing} ${done.toLocaleString('en')} of ${total.toLocaleString('en')}` : `${doing}…`}
          <progress value={counting ? done : undefined} max={total || 1} />
        </label>
      </Dialog>
    )
  );
}
