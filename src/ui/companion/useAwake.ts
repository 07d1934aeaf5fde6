import { useEffect } from 'react';

/** Longer than a round on cardboard takes. After it, the game has been left. */
const IDLE_MS = 20 * 60_000;

/** Keeps the screen on while the game is in use, where the browser allows. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    let idle: number | undefined;

    function release() {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }

    function renew() {
      if (document.hidden) return;
      // The new lock is asked for before the old one goes, so that the screen is never without one.
      const asked = navigator.wakeLock?.request('screen').catch(() => undefined);
      const old = lock;
      lock = asked?.then(async (fresh) => {
        const held = await old;
        if (fresh) await held?.release();
        return fresh ?? held;
      });
      clearTimeout(idle);
      idle = window.setTimeout(release, IDLE_MS);
    }

    renew();
    const listening = new AbortController();
    // Hiding the page drops the lock, and Safari grants one only during a tap.
    for (const type of ['visibilitychange', 'click'])
      document.addEventListener(type, renew, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(idle);
      release();
    };
  }, []);
}
