import { useEffect } from 'react';

/** Keeps the screen on where the browser allows. It drops the lock whenever the page is hidden, so it is asked again. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    }
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
