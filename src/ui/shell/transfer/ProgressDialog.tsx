import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { numberWords } from '../../../words/format';
import { Button, Dialog } from '../../kit';
import styles from '../shell.module.css';

export interface TransferStage {
  doing: 'checking' | 'saving' | 'gathering';
  done?: number;
  total?: number;
}

export const TRANSFER_FAILED = t`The part of the app that does this could not be loaded.`;

function stageWords(work: TransferStage): string {
  const [done, total] = [numberWords(work.done ?? 0), numberWords(work.total ?? 0)];
  const counting = (work.total ?? 0) > 1;
  if (work.doing === 'checking') return counting ? t`Checking ${done} of ${total}` : t`Checking…`;
  if (work.doing === 'saving') return counting ? t`Saving ${done} of ${total}` : t`Saving…`;
  return counting ? t`Gathering ${done} of ${total}` : t`Gathering…`;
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
  const { done = 0, total = 0 } = work;
  return (
    shown && (
      <Dialog title={title} onClose={onCancel} actions={<Button onClick={onCancel}>{t`Stop`}</Button>}>
        <label className={styles.stack}>
          {stageWords(work)}
          <progress value={total > 1 ? done : undefined} max={total || 1} />
        </label>
      </Dialog>
    )
  );
}
