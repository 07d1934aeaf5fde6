import { useEffect, useState } from 'react';

/** How long a part is waited for, so that storage that is slow or does not answer keeps nobody from their score. */
const PATIENCE_MS = 1000;

/** Stands for a part of the end screen that is on its way. All below the verdict waits, or it would move under a finger. */
export function Awaited() {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return !overdue && <span hidden data-awaited />;
}
