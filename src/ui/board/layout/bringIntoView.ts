/** Scrolls to the piece that is being pointed at, which may be off the edge of the map or the pane. */
export function bringIntoView(): void {
  const pointedAt = [...document.querySelectorAll<HTMLElement>('main [data-highlighted][data-status]')];
  pointedAt.find((piece) => piece.offsetParent)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
