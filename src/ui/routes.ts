/** The address of each screen. Bookmarks rely on these. */
export const ROUTES = {
  home: '#/',
  newGame: '#/new',
  library: '#/library',
  stats: '#/stats',
  learn: '#/learn',
  game: (id: string) => `#/game/${encodeURIComponent(id)}`,
  review: (id: string) => `#/review/${encodeURIComponent(id)}`,
  replay: (id: string) => `#/replay/${encodeURIComponent(id)}`,
  pad: (id?: string) => (id ? `#/pad/${encodeURIComponent(id)}` : '#/pad'),
} as const;

export function go(route: string): void {
  location.hash = route;
}
