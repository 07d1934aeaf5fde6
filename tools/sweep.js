/**
 * Checks every screen's fit at many more sizes than `npm test` does.
 * The first argument says how many for each scene, and others go to Playwright.
 */
import { stop, succeeds } from './steps.js';

const [count = '8', ...options] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count)) stop(`"${count}" is not a number of sizes.`);
const sweep = ['playwright test fit.spec', ...options].join(' ');
if (!succeeds('node tools/build-all.js') || !succeeds(sweep, { SWEEP: count })) stop('The sweep failed.');
