import { t } from '@lingui/core/macro';
import { Suspense, type ReactNode } from 'react';
import { Icon } from '../kit';
import { routeParts, ROUTES } from '../routes';
import { Loading } from './Loading';
import styles from './page.module.css';
import { Tools } from './Tools';
import { APP_NAME, useTitle } from './useTitle';

const PLACES = [
  [t`New game`, ROUTES.newGame],
  [t`Campaign`, ROUTES.campaign()],
  [t`Practice`, ROUTES.practice],
  [t`Puzzles`, ROUTES.puzzles()],
  [t`Library`, ROUTES.library],
  [t`Statistics`, ROUTES.stats],
  [t`Score pad`, ROUTES.pad()],
] as const;

/** The frame of every screen but the home screen and the table. The screen inside draws its own `h1`. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  const [screen] = routeParts(location.hash);
  return (
    <div className={styles.page}>
      <header>
        <a href={ROUTES.home} className={styles.brand}>
          <Icon name="andrew" />
          {APP_NAME}
        </a>
        <nav aria-label={t`Screens`}>
          {PLACES.map(([name, href]) => (
            <a key={href} href={href} aria-current={routeParts(href)[0] === screen ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <div className={styles.tools}>
          <Tools />
        </div>
      </header>
      <main>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </div>
  );
}

export function PageTitle({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className={styles.title}>
      <h1>{title}</h1>
      {children && <p>{children}</p>}
    </div>
  );
}
