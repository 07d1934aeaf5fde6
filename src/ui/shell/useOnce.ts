import { useEffect, useRef } from 'react';

/** Runs on mounting, and only once even in strict mode: for work that must not be done twice. */
export function useOnce(action: () => unknown): void {
  const started = useRef(false);
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    action();
  });
}
