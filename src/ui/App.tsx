import { t } from '@lingui/core/macro';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useSettings } from '../store/settings';
import { HomeScreen } from './home/HomeScreen';
import { Dialog, fetchedAhead, useHelp } from './kit';
import { noteVisit, routeParts } from './routes';
import { DamagedBanner } from './shell/DamagedBanner';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Transfers } from './shell/Transfers';
import { LanguageBanner } from './shell/LanguageBanner';
import { Loading } from './shell/Loading';
import styles from './shell/shell.module.css';
import { UnsavedBanner } from './shell/UnsavedBanner';
import { UpdateBanner } from './shell/UpdateBanner';

const game = fetchedAhead(() => import('./Game'));
const pages = fetchedAhead(() => import('./Pages'));
const Reference = lazy(() => import('./help/Reference'));

/** The address last navigated to. A screen that rewrites its own address, as the replay does, stays as it is. */
function useVisit() {
  const [visit, setVisit] = useState({ hash: location.hash, count: 0 });
  useEffect(() => {
    function onHashChange() {
      noteVisit();
      setVisit(({ count }) => ({ hash: location.hash, count: count + 1 }));
    }
    noteVisit();
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);
  return visit;
}

function Screen({ hash }: { hash: string }) {
  const [screen, id] = routeParts(hash);
  if (!screen) return <HomeScreen />;
  return screen === 'game' && id ? <game.View id={id} /> : <pages.View hash={hash} />;
}

function ReferenceDialog() {
  const { shown, topic, editions, hide } = useHelp();
  if (!shown) return null;
  return (
    <Dialog
      wide
      title={t({ message: 'Reference', comment: 'The title of the rules that can be looked up.' })}
      onClose={hide}
    >
      <ErrorBoundary inline>
        <Suspense fallback={<Loading />}>
          <Reference topic={topic} edition={editions.at(-1)} />
        </Suspense>
      </ErrorBoundary>
    </Dialog>
  );
}

export function App({ languageLoaded = true }: { languageLoaded?: boolean }) {
  const { hash, count } = useVisit();
  const theme = useSettings((settings) => settings.theme);
  useEffect(() => {
    if (theme === 'system') delete document.documentElement.dataset.theme;
    else document.documentElement.dataset.theme = theme;
  }, [theme]);
  // The way from the home screen to the table, so that starting a game waits for nothing.
  useEffect(() => {
    game.fetch();
    pages.fetch();
  }, []);

  return (
    <div className={styles.app}>
      <UnsavedBanner />
      <DamagedBanner />
      <UpdateBanner />
      {!languageLoaded && <LanguageBanner />}
      <div key={count} className={styles.slot}>
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <Screen hash={hash} />
          </Suspense>
        </ErrorBoundary>
      </div>
      <ReferenceDialog />
      <Transfers />
    </div>
  );
}
