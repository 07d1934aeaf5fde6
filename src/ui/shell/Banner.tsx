import type { ReactNode } from 'react';
import styles from './shell.module.css';

/** A strip across the top of the app, with the buttons that deal with it. */
export function Banner({ text, urgent, children }: { text: string; urgent?: boolean; children: ReactNode }) {
  return (
    <div role={urgent ? 'alert' : 'status'} data-urgent={urgent} className={styles.banner}>
      <p>{text}</p>
      <div>{children}</div>
    </div>
  );
}
