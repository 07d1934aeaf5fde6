import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './theme.css';
import { App } from './App';
import { surviveTranslation } from './shell/translation';

const root = document.getElementById('root');
if (root && !document.getElementById('too-old')) {
  surviveTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
