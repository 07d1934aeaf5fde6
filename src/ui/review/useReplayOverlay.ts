import { useEffect, useState } from 'react';

const placeInHistory = (): number | undefined => history.state?.replayAt;

/**
 * The move at which a replay lies open over the page. It has an entry of its own in the tab's history, at the same
 * address, so that the browser's Back closes it.
 */
export function useReplayOverlay(): [at: number | undefined, open: (at: number) => void, close: () => void] {
  const [at, setAt] = useState(placeInHistory);
  useEffect(() => {
    const follow = () => setAt(placeInHistory());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  function open(replayAt: number) {
    if (placeInHistory() === undefined) history.pushState({ ...history.state, replayAt }, '');
    setAt(replayAt);
  }
  function close() {
    if (placeInHistory() !== undefined) history.back();
    setAt(undefined);
  }
  return [at, open, close];
}
