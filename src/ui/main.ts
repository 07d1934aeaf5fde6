import './theme.css';
import { loadLanguage } from './language';

const root = document.getElementById('root');
// Modules word their fixed text as they load, so the app is imported only once the language is in.
if (root && !document.getElementById('too-old'))
  loadLanguage()
    .then(() => import('./start'))
    .then(({ start }) => start(root));
