import { isInView } from '../onScreen';

/** Pans to the piece that is being pointed at or, if nothing to touch can be seen, to the first such thing. */
export function bringIntoView(): void {
  const drawn = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((piece) => piece.offsetParent);
  const [pointedAt] = drawn('main [data-highlighted][data-status]');
  if (pointedAt) return pointedAt.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const sites = drawn('main [data-city] [data-status]');
  if (!sites.some(isInView)) sites[0]?.scrollIntoView({ block: 'nearest', inline: 'center' });
}
