/** Every check, quickest first. It stops at the first that fails. */
import { chromium } from '@playwright/test';
import { chromiumPath } from './chromium.js';
import { stop, succeeds } from './steps.js';

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 */
function check(command, env) {
  console.log(`\n> ${command}`);
  const started = performance.now();
  // React's production build cannot be tested, so the caller's NODE_ENV is not passed on.
  if (!succeeds(command, { NODE_ENV: 'test', ...env })) stop(`\nFailed: ${command}`);
  console.log(`Passed in ${Math.round((performance.now() - started) / 1000)} s.`);
}

function browser() {
  try {
    return chromiumPath(chromium.executablePath(), { install: true });
  } catch (error) {
    return stop(/** @type {Error} */ (error).message);
  }
}

check('prettier --check .');
check('eslint .');
check('tsc');
check('vitest run');
check('node tools/build-all.js');
check('playwright test', { CHROME_PATH: browser() });
