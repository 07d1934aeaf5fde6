import { useEffect } from 'react';

const APP = 'Carnegie Solo';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${APP}`;
    return () => void (document.title = APP);
  }, [title]);
}
