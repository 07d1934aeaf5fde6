import { useEffect } from 'react';

// oxlint-disable-next-line lingui/no-unlocalized-strings -- The app has this name in every language.
export const APP_NAME = 'Carnegie Solo';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${APP_NAME}`;
    return () => void (document.title = APP_NAME);
  }, [title]);
}
