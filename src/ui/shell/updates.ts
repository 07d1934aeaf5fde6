/** The service worker, which keeps the app for playing offline, and the new versions that it finds. */
import { create } from 'zustand';
import { useUnsaved } from '../../store/library/database';

const CHECK_EVERY_MS = 60 * 60 * 1000;

export const useUpdates = create<{ news?: 'readyOffline' | 'newVersion' }>(() => ({}));

/** Each worker is followed alone, so one whose download fails hides no later one. */
function follow(registration: ServiceWorkerRegistration): void {
  const { installing, active } = registration;
  installing?.addEventListener('statechange', () => {
    if (installing.state === 'installed')
      useUpdates.setState({ news: active ? 'newVersion' : 'readyOffline' });
  });
}

/** A browser looks for an update only when a page loads, and an installed app may stay open for weeks. */
function keepChecking(registration: ServiceWorkerRegistration): void {
  const check = () => document.hidden || registration.update().catch(() => {});
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('visibilitychange', check);
  addEventListener('online', check);
}

/** A page that no worker serves asks the host for its parts, and a new version may have replaced them there. */
async function reloadIfOutdated(): Promise<void> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const page = await fetch('./', { cache: 'no-cache' });
  const outdated = page.ok && !(await page.text()).includes(script);
  if (outdated && useUnsaved.getState().ids.length === 0) location.reload();
}

export async function watchForUpdates(): Promise<void> {
  addEventListener('vite:preloadError', () => reloadIfOutdated().catch(() => {}));
  // Over plain HTTP, and in some private windows, there are no service workers.
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  // A hard reload goes past the worker, which has the parts of this version.
  if (!navigator.serviceWorker.controller) registration.active?.postMessage({ type: 'CLAIM' });
  if (registration.waiting && registration.active) useUpdates.setState({ news: 'newVersion' });
  follow(registration);
  registration.addEventListener('updatefound', () => follow(registration));
  keepChecking(registration);
}

/** Reloads this tab alone. Another tab may have put the new version in place already. */
export async function acceptUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => location.reload(), { once: true });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
