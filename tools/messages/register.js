/** Lets scripts and browser tests, which run without Vite, import `src/words`. */
import module from 'node:module';
import { withMacrosExpanded } from './hooks.js';

/**
 * @typedef {(url: string, context: object) => import('node:module').LoadFnOutput} NextLoad
 * @param {string} url
 * @param {object} context
 * @param {NextLoad} nextLoad
 */
const load = (url, context, nextLoad) => withMacrosExpanded(url, nextLoad(url, context));

// From Node.js 22.15 Playwright loads TypeScript by the newer kind of hook, which never passes a file on to the older.
if ('registerHooks' in module && typeof module.registerHooks === 'function') module.registerHooks({ load });
else module.register('./hooks.js', import.meta.url);
