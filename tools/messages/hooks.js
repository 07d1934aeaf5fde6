import { fileURLToPath } from 'node:url';
import { expandMacros, USES_MACROS } from './macros.js';

/** @type {import('node:module').LoadHook} */
export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  if (!/\/src\/.*\.ts$/.test(url) || !loaded.source) return loaded;
  const source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
  if (!USES_MACROS.test(source)) return loaded;
  return { ...loaded, source: (await expandMacros(source, fileURLToPath(url), 'inline')).code };
}
