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
  campaign: (chapter?: string) => (chapter ? `#/campaign/${chapter}` : '#/campaign'),
  practice: '#/practice',
  puzzles: (...parts: string[]) => ['#/puzzles', ...parts.map(encodeURIComponent)].join('/'),
  dailyPuzzle: '#/puzzles/daily',
  companion: (id?: string) => (id ? `#/companion/${encodeURIComponent(id)}` : '#/companion'),
  box: '#/box',
  deal: (packed: string) => `#/deal/${packed}`,
  shared: (packed: string) => `#/shared/${packed}`,
} as const;

export function go(route: string): void {
  location.hash = route;
}

/** How many of the app's screens lie behind this one in the tab's history. Each entry holds its own in its state. */
let depth = -1;

/** To be called on starting, and whenever the address changes. */
export function noteVisit(): void {
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ ...history.state, depth }, '');
}

/** Goes on without leaving this address for the Back button. */
export function redirect(route: string): void {
  if (route !== location.hash) depth--;
  location.replace(route);
}

/** Changes the address of the screen that is shown, without drawing it anew. */
export function rewrite(route: string): void {
  history.replaceState(history.state, '', route);
}

/** Returns to the screen that you came from, or goes to `fallback` if this one was opened from outside. */
export function goBack(fallback: string): void {
  if (depth > 0) history.back();
  else redirect(fallback);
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
