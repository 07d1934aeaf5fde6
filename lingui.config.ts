import { defineConfig } from '@lingui/cli';
import { extractor } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';
import { LANGUAGES, PSEUDO_LOCALE } from './src/words/languages.ts';
import { pageExtractor } from './tools/messages/page.ts';

export default defineConfig({
  sourceLocale: 'en',
  pseudoLocale: PSEUDO_LOCALE,
  locales: [...Object.keys(LANGUAGES), PSEUDO_LOCALE],
  catalogs: [{ path: '<rootDir>/src/locales/{locale}', include: ['<rootDir>/src', '<rootDir>/index.html'] }],
  extractors: [extractor, pageExtractor],
  // Without line numbers, the catalogue changes only when a message does.
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: { i18n: ['#i18n', 'macroRuntime'], Trans: ['#trans', 'Trans'] },
});
