import { middleOf } from '../onScreen';

const isUncovered = (piece: Element) => piece.contains(document.elementFromPoint(...middleOf(piece)));

const canPan = (box: Element) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;

/** Pans to the piece that is being pointed at. */
export function showHighlighted(): void {
  [...document.querySelectorAll<HTMLElement>('[data-board] > main [data-highlighted][data-status]')]
    .find((piece) => piece.offsetParent)
    ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** If no site on offer can be seen, pans the map to the first of them. */
export function showSomeSite(): void {
  const map = document.querySelector('[data-board] > main [data-city]')?.closest('[data-scrolls]');
  if (!map || !canPan(map)) return;
  const sites = [...map.querySelectorAll('[data-status]')];
  if (!sites.some(isUncovered)) sites[0]?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

/** Pans the map to as many of a plan's numbered sites as fit, the first above all. */
export function showNumberedSites(): void {
  const sites = [
    ...document.querySelectorAll<HTMLElement>('[data-board] > main [data-city] [data-steps]'),
  ].filter((site) => site.offsetParent);
  for (const site of sites.sort((a, b) => Number(b.dataset.steps) - Number(a.dataset.steps)))
    site.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
