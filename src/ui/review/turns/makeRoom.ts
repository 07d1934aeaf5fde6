/** The prompt shares the dock, and may take the first of what is added. */
const MOST_PASSES = 3;

/**
 * Grows the dock of a board that is being studied until the panel around `content` shows all of it, within the
 * limit that the stylesheet sets. It never shrinks again, so the table stays put as turns are compared.
 */
export function makeRoomFor(content: HTMLElement | null): void {
  const board = content?.closest<HTMLElement>('[data-board]');
  const panel = content?.parentElement?.parentElement;
  if (!board || !panel) return;
  for (let pass = 0; pass < MOST_PASSES && panel.scrollHeight > panel.clientHeight; pass++) {
    const added = parseFloat(board.style.getPropertyValue('--added')) || 0;
    board.style.setProperty('--added', `${added + panel.scrollHeight - panel.clientHeight}px`);
  }
}
