import { useEffect, useRef } from 'react';
import { useRegisterSW } from 'virtual:pwa-register/react';
import { Button } from '../kit';
import { Banner } from './Banner';
import styles from './shell.module.css';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const READY_SHOWN_MS = 5000;

/** A browser looks for an update only when a page loads, and an installed app may stay open for weeks. */
function keepChecking(registration: ServiceWorkerRegistration): void {
  const check = () => document.hidden || registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('visibilitychange', check);
  addEventListener('online', check);
}

/** Keeps the app for playing offline, and offers a new version once one has arrived. */
export function UpdateBanner() {
  // The page reloads when both are true. Another tab may install the update, but only this one can consent for itself.
  const update = useRef({ accepted: false, installed: false });
  function reach(stage: 'accepted' | 'installed') {
    update.current[stage] = true;
    if (update.current.accepted && update.current.installed) location.reload();
  }
  const {
    needRefresh: [waiting, setWaiting],
    offlineReady: [ready, setReady],
    updateServiceWorker,
  } = useRegisterSW({
    onRegisteredSW: (_, registration) => {
      if (registration) keepChecking(registration);
      let first = !navigator.serviceWorker.controller && !registration?.active;
      navigator.serviceWorker.addEventListener('controllerchange', () => {
        if (!first) reach('installed');
        first = false;
      });
    },
    onNeedReload: () => undefined,
  });

  useEffect(() => {
    if (!ready) return;
    const timer = setTimeout(() => setReady(false), READY_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [ready, setReady]);

  function accept() {
    reach('accepted');
    void updateServiceWorker();
  }

  if (ready && !waiting)
    return (
      <p role="status" className={styles.passing}>
        Ready to play offline.
      </p>
    );
  return (
    waiting && (
      <Banner text="A new version is ready. Your games are kept, and carry on where they are.">
        <Button onClick={accept}>Update now</Button>
        <Button onClick={() => setWaiting(false)}>Later</Button>
      </Banner>
    )
  );
}
