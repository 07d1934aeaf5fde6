/** Writes the code's messages to messages.pot, and brings each language's catalogue into line with them. */
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { stop } from '../steps.js';

const config = getConfig();
const { orderBy, sourceLocale, pseudoLocale } = config;
const locale = config.locales.filter((code) => code !== sourceLocale && code !== pseudoLocale);

for (const catalogue of await getCatalogs(config)) {
  const made =
    (await catalogue.makeTemplate({ orderBy })) &&
    (await catalogue.make({
      orderBy,
      locale,
      clean: true,
      overwrite: false,
    }));
  if (!made) stop('The messages could not be extracted.');
}
