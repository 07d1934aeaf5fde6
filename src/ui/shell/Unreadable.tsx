import { t } from '@lingui/core/macro';
import { Button, Card } from '../kit';
import styles from './screens.module.css';

export const UNREADABLE = {
  title: t`Your library could not be read`,
  text: t`The browser’s storage did not answer, or is blocked. Nothing in it has been changed, and a reload usually brings it back.`,
};

/** Stands where a list or a figure would otherwise pass for the whole library. */
export function Unreadable() {
  return (
    <Card className={styles.strip}>
      <p role="alert">
        <b>{t`Your library could not be read.`}</b> {UNREADABLE.text}
      </p>
      <Button onClick={() => location.reload()}>{t`Reload`}</Button>
    </Card>
  );
}
