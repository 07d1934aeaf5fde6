import { useRef } from 'react';
import { useRegisterSW } from 'virtual:pwa-register/react';
import { Button } from '../kit';
import { Banner } from './Banner';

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
    updateServiceWorker,
  } = useRegisterSW({
    onRegisteredSW: (_, registration) => {
      let first = !navigator.serviceWorker.controller && !registration?.active;
      navigator.serviceWorker.addEventListener('controllerchange', () => {
        if (!first) reach('installed');
        first = false;
      });
    },
    onNeedReload: () => undefined,
  });

  function accept() {
    reach('accepted');
    void updateServiceWorker();
  }

  return (
    waiting && (
      <Banner text="A new version is ready. Your games are kept, and carry on where they are.">
        <Button onClick={accept}>Update now</Button>
        <Button onClick={() => setWaiting(false)}>Later</Button>
      </Banner>
    )
  );
}
