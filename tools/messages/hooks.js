import { fileURLToPath } from 'node:url';
import { expandMacros, USES_MACROS } from './macros.js';

/**
 * @param {string} url
 * @param {import('node:module').LoadFnOutput} loaded
 * @returns {import('node:module').LoadFnOutput}
 */
export function withMacrosExpanded(url, loaded) {
  if (!/\/src\/.*\.ts$/.test(url) || !loaded.source) return loaded;
  const source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
  if (!USES_MACROS.test(source)) return loaded;
  return { ...loaded, source: expandMacros(source, fileURLToPath(url), 'inline').code };
}

/** @type {import('node:module').LoadHook} */
export const load = async (url, context, nextLoad) => withMacrosExpanded(url, await nextLoad(url, context));
