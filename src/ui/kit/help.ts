import { useEffect } from 'react';
import { create } from 'zustand';
import type { Edition } from '../../engine';
import type { Topic } from '../../words';

interface Help {
  shown: boolean;
  topic?: Topic;
  /** The figures of each game on screen, the frontmost last. */
  editions: readonly Edition[];
  show(topic?: Topic): void;
  hide(): void;
}

export const useHelp = create<Help>((set) => ({
  shown: false,
  editions: [],
  show: (topic) => set({ shown: true, topic }),
  hide: () => set({ shown: false }),
}));

/** Has the Reference quote these figures for as long as the caller is on screen. */
export function useHelpEdition(edition: Edition): void {
  useEffect(() => {
    useHelp.setState(({ editions }) => ({ editions: [...editions, edition] }));
    return () =>
      useHelp.setState(({ editions }) => ({
        editions: editions.toSpliced(editions.lastIndexOf(edition), 1),
      }));
  }, [edition]);
}
