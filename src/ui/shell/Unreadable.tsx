import { Button, Card } from '../kit';
import styles from './screens.module.css';

export const UNREADABLE = {
  title: 'Your library could not be read',
  text: 'The browser’s storage did not answer, or is blocked. Nothing in it has been changed, and a reload usually brings it back.',
};

/** Stands where a list or a figure would otherwise pass for the whole library. */
export function Unreadable() {
  return (
    <Card className={styles.strip}>
      <p role="alert">
        <b>{UNREADABLE.title}.</b> {UNREADABLE.text}
      </p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Card>
  );
}
