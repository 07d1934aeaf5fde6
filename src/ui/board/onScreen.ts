import { keyOf, type Target } from '../../engine';

/** Whether an element's middle can be seen: it is drawn, and no box that scrolls has cut it off. */
export function isInView(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (width === 0) return false;
  const [x, y] = [left + width / 2, top + height / 2];
  for (
    let box = element.closest('[data-scrolls]');
    box;
    box = box.parentElement?.closest('[data-scrolls]') ?? null
  ) {
    const frame = box.getBoundingClientRect();
    if (x < frame.left || x > frame.right || y < frame.top || y > frame.bottom) return false;
  }
  return true;
}

export const firstInView = (root: ParentNode, selector: string): HTMLElement | undefined =>
  [...root.querySelectorAll<HTMLElement>(selector)].find(isInView);

export const selectorFor = (target: Target): string => `[data-target="${keyOf(target)}"]:not([data-option])`;

export function middleOf(element: Element): [x: number, y: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
