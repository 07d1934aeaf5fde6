/** Every check. The browser tests come last, because they need the build and take the longest. */
import { chromium } from '@playwright/test';
import { chromiumPath } from './chromium.js';
import { runChecks, STATIC_CHECKS, VITEST } from './lanes.js';
import { stop } from './steps.js';

function browser() {
  try {
    return chromiumPath(chromium.executablePath(), { install: true });
  } catch (error) {
    return stop(/** @type {Error} */ (error).message);
  }
}

await runChecks([[...STATIC_CHECKS, 'node tools/build-all.js'], [VITEST]]);
await runChecks([['playwright test']], { CHROME_PATH: browser() });
