import { t } from '@lingui/core/macro';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Button } from '../kit';
import styles from './shell.module.css';

export function Unloaded() {
  return (
    <div role="alert" className={styles.unloaded}>
      <p>{t`This part of the app could not be loaded. Your games are safe.`}</p>
      <Button onClick={() => location.reload()}>{t`Reload`}</Button>
    </div>
  );
}

/** A part of a screen that loads when it is first drawn. If it cannot, it says so in its own place, and the rest goes on. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile?: ReactNode,
): ComponentType<Props> {
  const Awaited: ComponentType<Props> = lazy(() => load().catch(() => ({ default: Unloaded })));
  return function LazyPart(props) {
    return (
      <Suspense fallback={meanwhile}>
        <Awaited {...props} />
      </Suspense>
    );
  };
}
