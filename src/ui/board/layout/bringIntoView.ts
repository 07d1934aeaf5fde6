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
  const map = document.querySelector('[data-board] > main [data-offering]')?.closest('[data-scrolls]');
  if (!map || !canPan(map)) return;
  const sites = [...map.querySelectorAll('[data-status]')];
  if (!sites.some(isUncovered)) sites[0]?.scrollIntoView({ block: 'nearest', inline: 'center' });
}
