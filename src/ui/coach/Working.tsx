import { t } from '@lingui/core/macro';
import { Button } from '../kit';
import styles from './coach.module.css';

interface Props {
  job: { status: 'working'; done: number } | { status: 'failed'; message: string };
  label: string;
  onRetry(): void;
  onCancel(): void;
}

/** A job that has no result yet: its progress and a way to stop it, or why it failed. */
export function Working({ job, label, onRetry, onCancel }: Props) {
  if (job.status === 'failed') {
    return (
      <div className={styles.working}>
        <p role="alert">
          {t`The coach had to stop.`} {job.message}
        </p>
        <Button onClick={onRetry}>{t`Try again`}</Button>
      </div>
    );
  }
  return (
    <div className={styles.working}>
      <label>
        {label}
        <progress value={job.done} />
      </label>
      <Button onClick={onCancel}>{t`Cancel`}</Button>
    </div>
  );
}
