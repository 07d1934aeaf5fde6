import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Card, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import styles from './shell.module.css';

/** A whole screen that says what went wrong, and offers the ways on. */
export function Notice({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <main className={styles.notice}>
      <Card>
        <h1>{title}</h1>
        <p role="alert">{text}</p>
        <div className={styles.buttons}>
          {children}
          <LinkButton href={ROUTES.home}>
            {t({ message: 'Home', comment: 'A link to the first screen.' })}
          </LinkButton>
        </div>
      </Card>
    </main>
  );
}
