import { Suspense, type ReactNode } from 'react';
import { Icon } from '../kit';
import { ROUTES } from '../routes';
import { Loading } from './Loading';
import styles from './page.module.css';
import { Tools } from './Tools';
import { useTitle } from './useTitle';

const PLACES = [
  ['New game', ROUTES.newGame],
  ['Practice', ROUTES.practice],
  ['Puzzles', ROUTES.puzzles()],
  ['Library', ROUTES.library],
  ['Statistics', ROUTES.stats],
  ['Score pad', ROUTES.pad()],
] as const;

/** The frame of every screen but the lid and the table. The screen inside draws its own `h1`. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <div className={styles.page}>
      <header>
        <a href={ROUTES.home} className={styles.brand}>
          <Icon name="andrew" />
          Carnegie Solo
        </a>
        <nav aria-label="Screens">
          {PLACES.map(([name, href]) => (
            <a key={name} href={href} aria-current={name === title ? 'page' : undefined}>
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
