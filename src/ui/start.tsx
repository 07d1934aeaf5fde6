import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { surviveTranslation } from './shell/translation';

export function start(root: HTMLElement): void {
  surviveTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
