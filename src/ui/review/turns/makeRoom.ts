/** The prompt shares the dock, and may take the first of what is added. */
const MOST_PASSES = 3;

/**
 * Grows the dock of a board that is being studied until the panel around `content` shows all of it, within the
 * limit that the stylesheet sets. It returns the way to give the room back.
 */
export function makeRoomFor(content: HTMLElement | null): (() => void) | undefined {
  const board = content?.closest<HTMLElement>('[data-board]');
  const panel = content?.parentElement?.parentElement;
  if (!board || !panel) return undefined;
  let added = 0;
  for (let pass = 0; pass < MOST_PASSES && panel.scrollHeight > panel.clientHeight; pass++) {
    added += panel.scrollHeight - panel.clientHeight;
    board.style.setProperty('--added', `${added}px`);
  }
  return () => void board.style.removeProperty('--added');
}
