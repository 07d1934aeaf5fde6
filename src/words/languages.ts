/* oxlint-disable lingui/no-unlocalized-strings -- Each language goes by its own name for itself. */

/** Each language but English has a catalogue, `src/locales/CODE.po`. */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
};

/** English with accented letters, which shows up any text that is no message. A browser must ask for it by this code. */
export const PSEUDO_LOCALE = 'en-XA';

/** The first of a reader's languages that the app speaks. `de-AT` finds `de`. */
export function bestLanguage(wanted: readonly string[], spoken = Object.keys(LANGUAGES)): string {
  const codes = wanted.flatMap((code) => [code, ...code.split('-', 1)]);
  return codes.find((code) => code === PSEUDO_LOCALE || spoken.includes(code)) ?? 'en';
}
