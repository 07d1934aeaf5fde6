/** Plays a game in Firefox and in WebKit. Arguments go to Playwright, as in `-g Firefox`. */
import { runChecks } from './lanes.js';
import { installOtherBrowsers } from './other-browsers.js';
import { stop } from './steps.js';

const advice = installOtherBrowsers();
if (advice) stop(advice);
await runChecks([['node tools/build-all.js']]);
await runChecks([[['playwright test --config tests/other-browsers', ...process.argv.slice(2)].join(' ')]]);
