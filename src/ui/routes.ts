/** The address of each screen. Bookmarks rely on these. */
export const ROUTES = {
  home: '#/',
  newGame: '#/new',
  daily: '#/new/daily',
  library: '#/library',
  stats: '#/stats',
  learn: '#/learn',
  game: (id: string) => `#/game/${encodeURIComponent(id)}`,
  review: (id: string) => `#/review/${encodeURIComponent(id)}`,
  replay: (id: string, move?: number) =>
    `#/replay/${encodeURIComponent(id)}${move === undefined ? '' : `/${move}`}`,
  pad: (id?: string) => (id ? `#/pad/${encodeURIComponent(id)}` : '#/pad'),
  deal: (packed: string) => `#/deal/${packed}`,
  shared: (packed: string) => `#/shared/${packed}`,
} as const;

export function go(route: string): void {
  location.hash = route;
}

/** Goes on without leaving this address for the Back button. */
export function redirect(route: string): void {
  location.replace(route);
}

/** The parts of an address: `#/replay/ID/7` has three. */
export function routeParts(hash: string): string[] {
  return hash
    .replace(/^#\/?/, '')
    .split('/')
    .map((part) => {
      try {
        return decodeURIComponent(part);
      } catch {
        return part;
      }
    });
}
