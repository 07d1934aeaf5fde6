import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { surviveTranslation } from './shell/translation';
import { watchForUpdates } from './shell/updates';

export function start(root: HTMLElement, languageLoaded: boolean): void {
  surviveTranslation(root);
  if (import.meta.env.PROD) void watchForUpdates();
  createRoot(root).render(
    <StrictMode>
      <App languageLoaded={languageLoaded} />
    </StrictMode>,
  );
}
