import { create } from 'zustand';
import type { BoardTarget } from '../../../engine';
import type { Topic } from '../../../words';

export interface Inspected {
  target: BoardTarget;
  element: HTMLElement;
  /** Asked for by a press, so it stays until the next. */
  pinned: boolean;
}

/** The piece whose full words are showing, and its place in the reference. It has its own store so that hovering redraws only the tip. */
export const useInspection = create<{ inspected: Inspected | null; topic?: Topic }>(() => ({
  inspected: null,
}));

export const inspect = (inspected: Inspected | null): void => useInspection.setState({ inspected });

export function leave(element: HTMLElement): void {
  const { inspected } = useInspection.getState();
  if (inspected?.element === element && !inspected.pinned) inspect(null);
}
