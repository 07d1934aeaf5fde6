import { middleOf } from '../onScreen';

const drawn = (root: ParentNode | null, selector: string) =>
  [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])].filter((piece) => piece.offsetParent);

const isUncovered = (piece: Element) => piece.contains(document.elementFromPoint(...middleOf(piece)));

/** Pans to the piece that is being pointed at or, if no site on offer can be seen, to the first of them. */
export function bringIntoView(): void {
  const table = document.querySelector('[data-board] > main');
  const [pointedAt] = drawn(table, '[data-highlighted][data-status]');
  if (pointedAt) return pointedAt.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const sites = drawn(table?.querySelector('[data-offering]') ?? null, '[data-status]');
  if (!sites.some(isUncovered)) sites[0]?.scrollIntoView({ block: 'nearest', inline: 'center' });
}
