/** The notice for old browsers stands in index.html, where no module can run. Its messages are marked `data-message`. */
import { readFileSync } from 'node:fs';
import type { ExtractorType } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../../src/words/languages.ts';

const messagesIn = (html: string): string[] =>
  Array.from(html.matchAll(/<\w+ data-message[^>]*>([^<]+)</g), ([, text = '']) =>
    text.trim().replace(/\s+/g, ' '),
  );

export const pageExtractor: ExtractorType = {
  match: (file) => file.endsWith('.html'),
  extract(file, html, onMessage) {
    for (const message of messagesIn(html))
      onMessage({ id: generateMessageId(message), message, origin: [file, 1] });
  },
};

async function translations(messages: string[], locale: string): Promise<string[]> {
  if (locale === 'en') return messages;
  const filename = `src/locales/${locale}.po`;
  const catalogue = await formatter().parse(readFileSync(filename, 'utf8'), {
    locale,
    sourceLocale: 'en',
    filename,
  });
  return messages.map((message) => catalogue[generateMessageId(message)]?.translation || message);
}

/** Writes the page's messages into it in every language, in the order of their elements. */
export const pageTranslations = (): Plugin => ({
  name: 'page-translations',
  async transformIndexHtml(html) {
    const all = await Promise.all(
      Object.keys(LANGUAGES).map(async (locale) => [locale, await translations(messagesIn(html), locale)]),
    );
    const json = JSON.stringify(Object.fromEntries(all)).replaceAll('<', '\\u003c');
    return [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'translations' },
        children: json,
        injectTo: 'head',
      },
    ];
  },
});
