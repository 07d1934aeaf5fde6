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

/** The open Reference has an entry of its own in the tab's history, so that Back closes it and leaves the game alone. */
const inHistory = () => ({
  shown: Boolean(history.state?.reference),
  topic: history.state?.reference?.topic,
});

export const useHelp = create<Help>((set, get) => ({
  ...inHistory(),
  editions: [],
  show(topic) {
    if (!get().shown) history.pushState({ ...history.state, reference: { topic } }, '');
    set({ shown: true, topic });
  },
  hide() {
    if (get().shown && history.state?.reference) history.back();
    set({ shown: false });
  },
}));

addEventListener('popstate', () => useHelp.setState(inHistory()));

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
