import type { Messages } from '@lingui/core';
import { useSettings } from '../store/settings';
import { i18n } from '../words/i18n';
import { bestLanguage } from '../words/languages';

const catalogues = import.meta.glob<Messages>('../locales/*.po', { import: 'messages' });

/** Loads the player's language, and says whether it could. If not, the app speaks English. */
export async function loadLanguage(): Promise<boolean> {
  const { language } = useSettings.getState();
  const locale = bestLanguage(language === 'system' ? navigator.languages : [language]);
  const load = catalogues[`../locales/${locale}.po`];
  if (locale === 'en' || !load) return true;
  const messages = await load().catch(() => undefined);
  if (!messages) return false;
  i18n.loadAndActivate({ locale, messages });
  document.documentElement.lang = locale;
  // On a first visit the catalogue came before the service worker, which keeps only what it is asked for.
  navigator.serviceWorker?.addEventListener('controllerchange', () =>
    fetch(`./locales/${locale}.js`).catch(() => {}),
  );
  return true;
}
