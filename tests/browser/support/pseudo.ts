import { createCompiledCatalog } from '@lingui/cli/api';
import { editionOf, LATEST_EDITION } from '../../../src/engine';
import { PSEUDO_LOCALE } from '../../../src/words/languages';

/** A plain message as the pseudo-locale words it, to find a control by. */
export function pseudo(text) {
  const options = { namespace: 'json', pseudoLocale: PSEUDO_LOCALE };
  return JSON.parse(createCompiledCatalog(PSEUDO_LOCALE, { text }, options).source).messages.text[0];
}

const formatted = (options) =>
  Array.from({ length: 12 }, (_, index) =>
    new Date(2026, 0, 1 + 31 * index).toLocaleString('en-GB', options),
  );

/** What is rightly no message: the cities, the app's name, keys, and the words that `Intl` supplies. */
const NO_MESSAGE = [
  ...editionOf({ edition: LATEST_EDITION }).cities.map(({ name }) => name),
  'Carnegie',
  'Solo',
  'and',
  'or',
  'AM',
  'PM',
  'Sep',
  ...['long', 'short'].flatMap((form) => [...formatted({ month: form }), ...formatted({ weekday: form })]),
];

/** Each text on the page, seen or only heard, that has two plain letters in a row. */
export async function plainEnglish(page) {
  const texts = await page.evaluate(() => {
    const said = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'alt', 'placeholder'];
    return [
      ...document.querySelectorAll('title, body *:not(script, noscript, style, [lang], [translate=no])'),
    ].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(({ data }) => data),
      ...said.map((name) => element.getAttribute(name) ?? ''),
    ]);
  });
  const known = new RegExp(`\\b(${NO_MESSAGE.join('|')})\\b`, 'g');
  return [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text.replace(known, '')));
}
