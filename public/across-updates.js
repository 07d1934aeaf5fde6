// Part of the service worker.

// An update removes the files of the version before it, which a tab that has not accepted
// the update still loads as it needs them. So they are copied to the cache that vite.config.ts falls back on.
const EARLIER = 'carnegie-solo-earlier';

async function keepEarlier() {
  const { active, scope } = self.registration;
  const current = (await caches.keys()).find((name) => name.includes('-precache-') && name.endsWith(scope));
  if (!active || !current) return;
  const [from, to] = await Promise.all([caches.open(current), caches.open(EARLIER)]);
  for (const request of await from.keys())
    if (request.url.startsWith(`${scope}assets/`))
      await to.put(request.url.split('?')[0], await from.match(request));
}

/** When the first tab opens, no other can be running an earlier version. */
async function dropEarlier() {
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && (await self.clients.matchAll()).length === 0) await caches.delete(EARLIER);
}

/** The languages that have been used here come along with an update, so that it speaks them offline. */
async function renewLanguages() {
  const cache = await caches.open('carnegie-solo-languages');
  const used = (await cache.keys()).filter(({ url }) => url.startsWith(self.registration.scope));
  await Promise.all(used.map(({ url }) => cache.add(new Request(url, { cache: 'no-cache' }))));
}

// If either fails, the update still installs.
self.addEventListener('install', (event) =>
  event.waitUntil(Promise.allSettled([keepEarlier(), renewLanguages()])),
);
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.waitUntil(dropEarlier());
});
self.addEventListener('message', (event) => {
  if (event.data?.type === 'CLAIM') event.waitUntil(self.clients.claim());
});
