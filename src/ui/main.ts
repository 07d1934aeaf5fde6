import { t } from '@lingui/core/macro';
import './theme.css';
import { loadLanguage } from './language';

/** React may be the very part that is missing. */
function showFailure(root: HTMLElement): void {
  const text = Object.assign(document.createElement('p'), {
    textContent: t`Carnegie Solo could not be loaded. Check the connection, and reload. Your games are safe.`,
  });
  const reload = Object.assign(document.createElement('button'), { textContent: t`Reload` });
  reload.addEventListener('click', () => location.reload());
  const notice = Object.assign(document.createElement('main'), { className: 'not-started' });
  notice.append(text, reload);
  root.replaceChildren(notice);
}

/** Modules word their fixed text as they load, so the app is imported only once the language is in. */
async function open(root: HTMLElement): Promise<void> {
  const languageLoaded = await loadLanguage();
  const { start } = await import('./start');
  start(root, languageLoaded);
}

const root = document.getElementById('root');
if (root && !document.getElementById('too-old')) open(root).catch(() => showFailure(root));
