/** Fails if the extracted catalogue is not what the code would give now. */
import { isDeepStrictEqual } from 'node:util';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { stop } from '../steps.js';

/** @param {import('@lingui/conf').ExtractedCatalogType | import('@lingui/conf').CatalogType | null | undefined} catalogue */
const summary = (catalogue) =>
  new Map(
    Object.entries(catalogue ?? {}).map(([id, { message, comments = [], origin = [] }]) => [
      id,
      {
        message,
        notes: new Set(comments),
        files: new Set(origin.map(([file]) => file)),
      },
    ]),
  );

for (const catalogue of await getCatalogs(getConfig())) {
  const [inCode, inFile] = [summary(await catalogue.collect()), summary(await catalogue.readTemplate())];
  const stale = [...inCode, ...inFile].find(([id]) => !isDeepStrictEqual(inCode.get(id), inFile.get(id)));
  if (stale) stop(`The catalogue is stale, as at “${stale[1].message}”. Run: npm run messages`);
}
